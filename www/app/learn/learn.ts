/** Puts a lesson into the page, and keeps the reader's position and work. */

import { Store } from "../../core/storage.js";
import type { AppEvent } from "../reducer.js";
import { activityOf, sceneIn } from "../scenes.js";
import { type LessonPosition, SOURCES } from "./sources.js";
import { figuresIn, type LessonWork, restoreWork, workOn } from "./work.js";

/** A section is the one being read once its top is this near the window's, in pixels. */
const READING_LINE = 160;

/** What is kept of a lesson while it is not in the page. */
interface Visit extends LessonWork {
  section: number;
  /** How far the section's top was below the window's. */
  top: number;
}

export class Learn {
  readonly #room: HTMLElement;
  readonly #dispatch: (event: AppEvent) => void;
  /** Only for the life of the tab, so that the next pupil finds the questions unanswered. */
  readonly #store = new Store("sessionStorage");
  #position: LessonPosition | undefined;
  #lastScale = "";
  /** The sections that are put into the page only after the first paint. */
  #heldBack: Element[] = [];

  constructor(room: HTMLElement, dispatch: (event: AppEvent) => void) {
    this.#room = room;
    this.#dispatch = dispatch;
    // The browser would restore a position before the lesson is back in the page.
    history.scrollRestoration = "manual";
    room.addEventListener("click", (event) => this.#followLink(event));
    addEventListener("scroll", () => this.#noteSection());
    addEventListener("resize", () => this.#holdSection());
    document.addEventListener("visibilitychange", () => this.#save());
  }

  /** The heading of the section being read. */
  get heading(): string {
    return this.#section?.querySelector("h2, h3")?.textContent ?? "";
  }

  /** Shows the lesson at this position. Without one, it takes the lesson out of the page. */
  follow(position: LessonPosition | undefined): void {
    const before = this.#position;
    const isSameLesson =
      position?.puzzle === before?.puzzle && position?.language === before?.language;
    if (isSameLesson) {
      this.#position = position;
      if (position?.section === before?.section) return;
      this.#addHeldBack();
      this.#section?.scrollIntoView();
      return;
    }
    this.#save();
    this.#position = position;
    this.#room.replaceChildren();
    if (position) this.#resume(position);
    else scrollTo(0, 0);
  }

  /** The whole lesson, and then its sections. */
  get #sections(): Element[] {
    return [...this.#room.querySelectorAll("article, section")];
  }

  get #section(): Element | undefined {
    return this.#position && this.#sections[this.#position.section];
  }

  async #resume({ puzzle, language, section }: LessonPosition): Promise<void> {
    const lesson = document.createElement("template");
    // The source's links lead from the article to the app.
    lesson.innerHTML = SOURCES[puzzle][language].replaceAll('href="index.html#', 'href="#');
    const saved = this.#store.get(`lesson.${puzzle}`);
    const visit: Visit | undefined = saved && JSON.parse(saved);
    if (visit) restoreWork(lesson.content, visit);
    else this.#holdBack([...lesson.content.querySelectorAll("section")].slice(section + 1));
    this.#room.append(lesson.content);

    // The sections above have their height only once their figures are drawn.
    await Promise.all(figuresIn(this.#room).map(({ updateComplete }) => updateComplete));
    this.#lastScale = this.#scale;
    const element = this.#section;
    if (element && visit?.section === section) scrollBy(0, topOf(element) - visit.top);
    else element?.scrollIntoView();
  }

  /** Figures that are out of sight must not hold up the first paint. */
  #holdBack(sections: Element[]): void {
    for (const section of sections) section.remove();
    this.#heldBack = sections;
    requestAnimationFrame(() => setTimeout(() => this.#addHeldBack()));
  }

  #addHeldBack(): void {
    this.#room.firstElementChild?.append(...this.#heldBack.splice(0));
  }

  #save(): void {
    this.#addHeldBack();
    const element = this.#section;
    if (!this.#position || !element) return;
    const { puzzle, section } = this.#position;
    const visit: Visit = { ...workOn(this.#room), section, top: topOf(element) };
    this.#store.set(`lesson.${puzzle}`, JSON.stringify(visit));
  }

  #noteSection(): void {
    if (!this.#position) return;
    const reached = this.#sections.filter((element) => topOf(element) < READING_LINE);
    const section = Math.max(0, reached.length - 1);
    if (section === this.#position.section) return;
    this.#position = { ...this.#position, section };
    this.#dispatch({ type: "section", section });
  }

  /**
   * The width and the font size. They change when a phone is turned or a window goes full screen,
   * but not when a keyboard opens.
   */
  get #scale(): string {
    return `${innerWidth} ${this.#section && getComputedStyle(this.#section).fontSize}`;
  }

  /** Keeps the section in view, since at another scale those above it have another height. */
  #holdSection(): void {
    if (this.#scale !== this.#lastScale) this.#section?.scrollIntoView();
    this.#lastScale = this.#scale;
  }

  /**
   * A lesson's link names a new round. Only its activity is opened, since that may have a round to
   * go on with.
   */
  #followLink(event: MouseEvent): void {
    const scene = sceneIn((event.target as Element).closest("a")?.hash);
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!scene || opensElsewhere) return;
    event.preventDefault();
    this.#dispatch({ type: "activity", activity: activityOf(scene) });
  }
}

function topOf(element: Element): number {
  return element.getBoundingClientRect().top;
}
