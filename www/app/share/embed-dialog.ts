/** Configures the scene on screen for another page, with a live preview. */

import { html, type TemplateResult } from "lit";
import type { Scene } from "../../core/link.js";
import { copy } from "../../element/clipboard.js";
import { button, checkbox } from "../../element/controls.js";
import { pageLanguage } from "../../page/link-messages.js";
import { createWidget, tools, type Widget } from "../../page/tools.js";
import { openDialog } from "../dialog.js";
import { select, switcher, textField } from "../fields.js";
import { LANGUAGES, named, type Say, speaker } from "../messages/index.js";
import { DIFFICULTIES, freshSeed, sceneWith, seeded } from "../scenes.js";
import type { AppState } from "../state.js";
import { download } from "./download.js";
import { describe, toPng } from "./picture.js";
import { iframeSnippet, imageSnippet, isLocal, linkTo, tagSnippet, wholePage } from "./snippets.js";

const WAYS = ["tag", "iframe", "link", "image", "file"] as const;
type Way = (typeof WAYS)[number];

function parseAddress(text: string): URL | undefined {
  try {
    const url = new URL(text);
    // A last part without an extension is a folder.
    if (/\/[^./]+$/.test(url.pathname)) url.pathname += "/";
    return /^(https?|file):$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

class EmbedForm {
  readonly #say: Say;
  #base: Scene;
  #isGenerated = false;
  #seed = freshSeed();
  #difficulty: string;
  #way: Way = "tag";
  #address = location.href.replace(/[?#].*/, "");
  #status = "";
  #preview: { key: string; widget: Widget } | undefined;
  #redraw = (): void => {};

  constructor(app: AppState) {
    this.#say = app.say;
    this.#base = app.scene;
    this.#difficulty = app.difficulty;
  }

  get #scene(): Scene {
    const { mode, covered } = this.#base.attributes;
    const scene = sceneWith(this.#base, { covered: mode === "practice" ? undefined : covered });
    return this.#isGenerated ? seeded(scene, this.#seed || "1", this.#difficulty) : scene;
  }

  /** A handler that applies a change and draws the dialog again. */
  #on<Value>(change: (value: Value) => unknown): (value: Value) => void {
    return (value) => {
      this.#status = "";
      change(value);
      this.#redraw();
      // The image's description comes from the preview, which draws a moment later.
      this.#preview?.widget.updateComplete.then(this.#redraw);
    };
  }

  #setting(name: string): (value: string | undefined) => void {
    return this.#on((value) => {
      this.#base = sceneWith(this.#base, { [name]: value });
    });
  }

  render(redraw: () => void): TemplateResult {
    this.#redraw = redraw;
    const scene = this.#scene;
    const key = JSON.stringify(scene);
    if (this.#preview?.key !== key) this.#preview = { key, widget: createWidget(scene) };
    return html`<div class="columns">
      <div class="stack">${this.#options()}${this.#output(scene, this.#preview.widget)}</div>
      <section class="stack" aria-label=${this.#say("preview")}>
        <h3>${this.#say("preview")}</h3>
        ${this.#preview.widget}
      </section>
    </div>`;
  }

  #options(): TemplateResult {
    const say = this.#say;
    const { mode = "explore", lang = "en", hide = "", covered } = this.#base.attributes;
    const hidden = hide.split(" ").filter(Boolean);
    const shows = (control: "toolbar" | "explanation"): TemplateResult =>
      checkbox(say(control), !hidden.includes(control), (on) =>
        this.#setting("hide")(
          (on ? hidden.filter((word) => word !== control) : [...hidden, control]).join(" ") ||
            undefined,
        ),
      );
    const setContent = this.#on((content: string) => {
      this.#isGenerated = content === "generated";
    });
    const setSeed = this.#on((seed: string) => {
      this.#seed = seed;
    });
    const setDifficulty = this.#on((difficulty: string) => {
      this.#difficulty = difficulty;
    });
    return html`<div class="fields">
        ${select(say("mode"), named(say, ["explore", "practice", "view"]), mode, this.#setting("mode"))}
        ${select(say("language"), Object.entries(LANGUAGES), lang, this.#setting("lang"))}
        ${select(say("content"), named(say, ["onScreen", "generated"]), this.#isGenerated ? "generated" : "onScreen", setContent)}
        ${
          this.#isGenerated
            ? [
                textField(say("seed"), this.#seed, setSeed),
                select(
                  say("difficulty"),
                  named(say, DIFFICULTIES),
                  this.#difficulty,
                  setDifficulty,
                ),
              ]
            : ""
        }
      </div>
      <div>
        ${mode === "view" ? "" : [shows("toolbar"), shows("explanation")]}
        ${mode === "practice" ? "" : checkbox(say("covered"), covered !== undefined, (on) => this.#setting("covered")(on ? "" : undefined))}
      </div>`;
  }

  #output(scene: Scene, preview: Widget): TemplateResult {
    const [say, way] = [this.#say, this.#way];
    const app = parseAddress(this.#address);
    const title = speaker(pageLanguage([scene.attributes.lang]))(`${scene.tag}Title`);
    const [picture, page] = [`shortway-${scene.tag}.png`, `shortway-${scene.tag}.html`];
    const snippets: Record<Way, () => string | undefined> = {
      tag: () => tagSnippet(scene),
      iframe: () => app && iframeSnippet(app, scene, title),
      link: () => app && linkTo(app, scene),
      image: () => app && imageSnippet(app, scene, picture, describe(preview) || title),
      file: () => undefined,
    };
    const offer = (
      name: string,
      type: string,
      make: () => BlobPart | Promise<BlobPart>,
    ): TemplateResult =>
      button(say("downloadFile", { name }), async () => download(name, await make(), type));
    const downloads: Partial<Record<Way, TemplateResult>> = {
      tag: offer("shortway.js", "text/javascript", tools().source),
      image: offer(picture, "image/png", () => toPng(preview)),
      file: offer(page, "text/html", () => wholePage(scene, title)),
    };
    const snippet = snippets[way]();
    const copySnippet = async (): Promise<void> => {
      this.#status = (await copy(snippet ?? "")) ? say("copied") : say("copyByHand", { text: "↑" });
      this.#redraw();
    };
    const setWay = this.#on((chosen: Way) => {
      this.#way = chosen;
    });
    return html`${switcher(say("embed"), named(say, WAYS), way, setWay)}
      <p>${say(`${way}Help`)}</p>
      ${way === "tag" || way === "file" ? "" : this.#addressField(app)}
      ${snippet && html`<textarea readonly rows="4" aria-label=${say(way)} .value=${snippet}></textarea>`}
      <div class="row">
        ${snippet && button(say("copy"), copySnippet, { primary: true })} ${downloads[way]}
        <span role="status">${this.#status}</span>
      </div>`;
  }

  #addressField(app: URL | undefined): TemplateResult {
    const warning = app ? isLocal(app) && "localAddress" : "badAddress";
    const setAddress = this.#on((address: string) => {
      this.#address = address;
    });
    return html`${textField(this.#say("address"), this.#address, setAddress)}
      ${warning ? html`<p class="warning" role="alert">${this.#say(warning)}</p>` : ""}`;
  }
}

export function openEmbedDialog(app: AppState): void {
  const form = new EmbedForm(app);
  openDialog("embed", app.say("embedTitle"), app.say, (redraw) => form.render(redraw));
}
