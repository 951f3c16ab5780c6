/** Who is doing the homework: the question at the start, and the line that keeps the name in view. */

import { html, nothing, type ReactiveElement, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { printable } from "../core/text.js";
import { button, message } from "../element/controls.js";
import { isEnter } from "../element/keys.js";
import type { Language } from "../messages/languages.js";
import { type Keeper, newId, type Pupil } from "./keeper.js";

export const LONGEST_NAME = 40;

/** Whose name goes on what is handed in. */
export interface Author {
  name: string;
  /** Tells this work from a namesake's. */
  id: string;
  /** Asks for the name, where a host keeps the work or it was begun without one. */
  field: TemplateResult | undefined;
}

const tidyName = (typed: string): string => printable(typed).replace(/\s+/g, " ").trim();

function nameField(t: Language, name: string, set: (name: string) => void): TemplateResult {
  const type = ({ target }: Event): void => set((target as HTMLInputElement).value);
  // A shared device would offer its owner's name, or the last pupil's.
  return html`<label class="your-name">${t.say("yourName")}
    <input type="text" autocomplete="off" autocapitalize="words" spellcheck="false" maxlength=${LONGEST_NAME}
      .value=${live(name)} @input=${type} />
  </label>`;
}

export class Pupils {
  /** Whether the homework is all of its page, so that its title is the page's. */
  isPage = false;

  readonly #element: ReactiveElement;
  readonly #keeper: Keeper;
  #typed = "";
  /** Whether the pupil is correcting the name. */
  #isMending = false;
  #lacksName = false;
  /** The name for handing in work that has none. */
  #signature = "";
  readonly #ownId = newId();

  constructor(element: ReactiveElement, keeper: Keeper) {
    this.#element = element;
    this.#keeper = keeper;
  }

  /** Whether a form stands in place of the work. */
  get hasForm(): boolean {
    return this.#keeper.isAsking || (this.#isMending && !!this.#keeper.pupil);
  }

  get name(): string {
    return this.#keeper.pupil?.name || tidyName(this.#signature);
  }

  author(t: Language): Author {
    const { pupil } = this.#keeper;
    const sign = (typed: string): void => {
      this.#signature = typed;
      this.#element.requestUpdate();
    };
    return {
      name: this.name,
      // A pupil's key ends in its own id.
      id: pupil?.key.match(/\.(\w+)$/)?.[1] ?? this.#ownId,
      field: pupil?.name ? undefined : nameField(t, this.#signature, sign),
    };
  }

  bar(t: Language, title: string): TemplateResult | undefined {
    const { pupil } = this.#keeper;
    const heading = this.isPage ? html`<h1>${title || "Shortway"}</h1>` : html`<p>${title}</p>`;
    if (!pupil) {
      const hasHeading = title !== "" || this.isPage;
      return hasHeading ? html`<div class="homework">${heading}</div>` : undefined;
    }
    const name = pupil.name || t.say("noName");
    const mend = (): void => this.#changeScreen(!this.#isMending, pupil.name);
    const leave = (): void => {
      this.#keeper.turnTo(undefined);
      this.#signature = "";
      this.#showWork();
    };
    return html`<div class="homework">
      ${heading}
      ${button(html`<span translate="no">${name}</span>`, mend, { icon: "pencil", kind: "own-name", name: t.say("mendName", { name }) })}
      ${button(t.say("changePupil"), leave, { plain: true, once: true })}
    </div>`;
  }

  form(t: Language): TemplateResult {
    return this.#keeper.isAsking ? this.#question(t) : this.#mending(t);
  }

  #question(t: Language): TemplateResult {
    const { pupils } = this.#keeper;
    const hasTypedName = ({ name }: Pupil): boolean =>
      !!name && name.localeCompare(tidyName(this.#typed), t.tag, { sensitivity: "base" }) === 0;
    const goOn = (pupil: Pupil): TemplateResult => {
      const { name, begun } = pupil;
      const act = (): void => {
        this.#keeper.turnTo(pupil);
        this.#showWork();
      };
      const time = begun && t.time(begun);
      return html`<li>
        ${button(name ? t.say("goOnAs", { name }) : t.say("goOnUnnamed"), act, { once: true })}
        <span class="quiet">${time ? t.say("begunAt", { time }) : t.say("begunUnnamed")}</span>
      </li>`;
    };
    const usualHelp = this.#keeper.hasFailed ? "" : t.say("nameHelp");
    return html`<div class="who">
      <h2 tabindex="-1">${t.say("whoIsWorking")}</h2>
      ${this.#nameForm(t, t.say("start"), (name) => this.#keeper.start(name))}
      <p class="quiet" role="status">${pupils.some(hasTypedName) ? t.say("nameHasWork") : usualHelp}</p>
      ${pupils.length > 0 ? html`<ul aria-label=${t.say("keptWork")}>${pupils.map(goOn)}</ul>` : nothing}
    </div>`;
  }

  #mending(t: Language): TemplateResult {
    return html`<div class="who">
      <h2>${t.say("mendTitle")}</h2>
      ${this.#nameForm(t, t.say("saveName"), (name) => this.#keeper.rename(name))}
      <p class="quiet">${t.say("mendNameHelp")}</p>
      <div class="row">${button(t.say("cancel"), () => this.#showWork())}</div>
    </div>`;
  }

  /** It is not a `<form>`, since a sandbox may forbid those. */
  #nameForm(t: Language, label: string, take: (name: string) => void): TemplateResult {
    const type = (typed: string): void => {
      this.#typed = typed;
      this.#lacksName = false;
      this.#element.requestUpdate();
    };
    const submit = (): void => {
      const name = tidyName(this.#typed);
      if (name) {
        take(name);
        this.#showWork();
      } else {
        this.#changeScreen(this.#isMending, "");
        this.#lacksName = true;
      }
    };
    const onKey = (event: KeyboardEvent): void => {
      const isInField = event.target instanceof HTMLInputElement;
      if (!isInField || !isEnter(event)) return;
      event.preventDefault();
      submit();
    };
    return html`<div class="naming" @keydown=${onKey}>
        ${nameField(t, this.#typed, type)}${button(label, submit, { primary: true, once: true })}
      </div>
      ${message(this.#lacksName ? t.say("nameFirst") : "", "bad")}`;
  }

  /** Shows the work, or the question if nobody is working. */
  #showWork(): void {
    this.#changeScreen(false, "");
  }

  /** It also moves the focus, since the control that had it goes. */
  #changeScreen(isMending: boolean, typed: string): void {
    this.#isMending = isMending;
    this.#typed = typed;
    this.#lacksName = false;
    this.#element.requestUpdate();
    this.#element.updateComplete.then(() => this.#focus());
  }

  async #focus(): Promise<void> {
    const root = this.#element.renderRoot;
    // A field would bring up a tablet's keyboard over the list of names.
    const wantsField = this.#isMending || this.#lacksName;
    const target = root.querySelector<HTMLElement>(wantsField ? ".who input" : ".who h2");
    if (target) {
      target.focus();
      return;
    }
    // A quiz draws its exercise after itself.
    await new Promise(requestAnimationFrame);
    this.#element.focus({ preventScroll: true });
  }
}
