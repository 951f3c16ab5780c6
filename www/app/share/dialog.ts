/** The one dialog for taking what is on screen elsewhere. */

import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { downloadButton } from "../../element/download.js";
import { createWidget, tools, type Widget } from "../../page/tools.js";
import type { App } from "../app.js";
import { openDialog } from "../dialog.js";
import { select, switcher } from "../fields.js";
import { type Key, named } from "../messages/index.js";
import { changed } from "../scenes.js";
import { Choice, DESTINATIONS, type Destination } from "./choice.js";
import { addressField, snippet } from "./link.js";
import { describe, figureOf, toPng, toPngAddress } from "./picture.js";
import { publishedAddress, usesOwnAddress } from "./published.js";
import * as snippets from "./snippets.js";

const EMBEDDINGS = ["tag", "iframe", "image"] as const;

class ShareForm {
  readonly #app: App;
  readonly #choice: Choice;
  readonly #asksForAddress: boolean;
  #embedding: (typeof EMBEDDINGS)[number] = "tag";
  #scheme: snippets.Scheme;
  #preview: { key: string; widget: Widget } | undefined;
  #redraw = (): void => {};

  constructor(app: App) {
    this.#app = app;
    this.#choice = new Choice(app);
    this.#asksForAddress = !usesOwnAddress(app.store);
    this.#scheme = snippets.SCHEMES.find((name) => name === app.store.get("scheme")) ?? "auto";
  }

  get #title(): string {
    return this.#app.say(`${this.#app.state.puzzle}Title`);
  }

  /** A tag takes its host's colours, and a link opens the app. The rest has colours of its own. */
  get #hasScheme(): boolean {
    const { destination } = this.#choice;
    return destination === "website" ? this.#embedding !== "tag" : destination !== "link";
  }

  #schemeField(): TemplateResult {
    const { say } = this.#app;
    const choose = (scheme: snippets.Scheme): void => {
      this.#scheme = scheme;
      this.#app.store.set("scheme", scheme);
      this.#redraw();
    };
    return select(say("scheme"), named(say, snippets.SCHEMES), this.#scheme, choose);
  }

  render(redraw: () => void): TemplateResult {
    const [{ say }, choice] = [this.#app, this.#choice];
    const isFixed = this.#hasScheme && this.#scheme !== "auto";
    const style = isFixed ? `color-scheme: ${this.#scheme}; color: CanvasText` : "";
    const key = tools().encodeLink(choice.scene) + style;
    if (this.#preview?.key !== key) this.#preview = { key, widget: createWidget(choice.scene) };
    const { widget } = this.#preview;
    widget.style.cssText = style;
    this.#redraw = redraw;
    const go = (destination: Destination): void => {
      choice.destination = destination;
      redraw();
    };
    const ways: Record<Destination, () => TemplateResult> = {
      link: () =>
        html`<p>${say(this.#app.state.activity === "explore" ? "linkHelp" : "exerciseLinkHelp")}</p>${this.#withAddress("link", (app) => snippets.linkTo(app, choice.scene))}`,
      website: () => this.#website(widget),
      file: () => this.#files(widget),
    };
    // The preview cannot be used, and pictures are made from it, so it shows just what is handed out.
    return html`${switcher(say("destination"), named(say, DESTINATIONS), choice.destination, go)}
      <div class="columns">
        <div class="stack">${choice.render(redraw)}${ways[choice.destination]()}</div>
        <section class="stack" aria-label=${say("preview")}>
          <h3>${say("preview")}</h3>
          ${this.#hasScheme ? this.#schemeField() : ""}
          <div inert>${widget}</div>
        </section>
      </div>`;
  }

  #snippet(name: Key, text: string): TemplateResult {
    return snippet(this.#app, name, this.#title, text);
  }

  /** For what needs the app to be published. */
  #withAddress(name: Key, make: (app: URL) => string | Promise<string>): TemplateResult {
    const app = publishedAddress(this.#app.store);
    const textFor = (address: URL): unknown => {
      const text = make(address);
      return typeof text === "string"
        ? this.#snippet(name, text)
        : until(text.then((made) => this.#snippet(name, made)));
    };
    // A warning comes before the button that would copy a useless address.
    return html`${this.#asksForAddress ? addressField(this.#app, "localAddress", this.#redraw) : ""}
      ${guard([name, `${app}`, this.#preview, this.#scheme], () => app && textFor(app))}`;
  }

  #offer(
    label: string,
    name: string,
    type: string,
    make: () => BlobPart | Promise<BlobPart>,
    primary = false,
  ): TemplateResult {
    return downloadButton(label, { name, type, make, primary }, this.#app.say("noDownload"));
  }

  #website(preview: Widget): TemplateResult {
    const [{ say }, { scene }, embedding] = [this.#app, this.#choice, this.#embedding];
    const choose = (chosen: typeof embedding): void => {
      this.#embedding = chosen;
      this.#redraw();
    };
    const image = async (app: URL): Promise<string> => {
      await preview.updateComplete;
      const [source, description] = [await toPngAddress(preview), describe(preview) || this.#title];
      return snippets.imageSnippet(app, changed(scene, { hide: undefined }), source, description);
    };
    const ways = {
      tag: () => html`${this.#snippet("tag", snippets.tagSnippet(scene))}
        <div>${this.#offer(say("downloadFile", { name: "shortway.js" }), "shortway.js", "text/javascript", tools().source)}</div>`,
      iframe: () =>
        this.#withAddress("iframe", (app) =>
          snippets.iframeSnippet(app, scene, this.#title, this.#scheme),
        ),
      image: () => this.#withAddress("image", image),
    };
    return html`${switcher(say("website"), named(say, EMBEDDINGS), embedding, choose)}
      <p>${say(`${embedding}Help`)}</p>
      ${ways[embedding]()}`;
  }

  #files(widget: Widget): TemplateResult {
    const { say } = this.#app;
    const { puzzle } = this.#app.state;
    const [name, figure] = [`shortway-${puzzle}`, () => figureOf(widget)];
    const text = (): string => `${Object(figure()).toText()}\n`;
    const hasFigure = !widget.isConnected || figure();
    const pictures = html`${this.#offer("SVG", `${name}.svg`, "image/svg+xml", () => figure()?.toSvg() ?? "")}
      ${this.#offer("PNG", `${name}.png`, "image/png", () => toPng(widget))}
      ${puzzle === "island" ? this.#offer(say("text"), `${name}.txt`, "text/plain", text) : ""}`;
    return html`<p>${say("fileHelp")}</p>
      <div class="row">
        ${this.#offer(say("webPage"), `${name}.html`, "text/html", () => snippets.wholePage(this.#choice.scene, this.#title, this.#scheme), true)}
        ${hasFigure ? pictures : ""}
      </div>`;
  }
}

export function openShareDialog(app: App): void {
  const form = new ShareForm(app);
  openDialog("share", app.say("share"), app.say, (redraw) => form.render(redraw));
}
