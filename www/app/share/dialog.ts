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
import { addressField, copyField } from "./link.js";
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

  /** It is made anew only when the scene or its colours have changed. */
  #previewWidget(): Widget {
    const { scene } = this.#choice;
    const isFixed = this.#hasScheme && this.#scheme !== "auto";
    const style = isFixed ? `color-scheme: ${this.#scheme}; color: CanvasText` : "";
    const key = tools().encodeLink(scene) + style;
    if (this.#preview?.key !== key) this.#preview = { key, widget: createWidget(scene) };
    const { widget } = this.#preview;
    widget.style.cssText = style;
    return widget;
  }

  render(redraw: () => void): TemplateResult {
    const { say, state } = this.#app;
    const choice = this.#choice;
    const widget = this.#previewWidget();
    this.#redraw = redraw;
    const go = (destination: Destination): void => {
      choice.destination = destination;
      redraw();
    };
    const linkHelp = state.activity === "explore" ? "linkHelp" : "exerciseLinkHelp";
    const ways: Record<Destination, () => TemplateResult> = {
      link: () =>
        html`<p>${say(linkHelp)}</p>${this.#withAddress("link", (appUrl) => snippets.linkTo(appUrl, choice.scene))}`,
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

  #copyField(name: Key, text: string): TemplateResult {
    return copyField(this.#app, name, this.#title, text);
  }

  /**
   * A text to copy that `make` builds from the published app's address, with the field for that if
   * it is needed.
   */
  #withAddress(name: Key, make: (appUrl: URL) => string | Promise<string>): TemplateResult {
    const appUrl = publishedAddress(this.#app.store);
    const textFor = (address: URL): unknown => {
      const text = make(address);
      return typeof text === "string"
        ? this.#copyField(name, text)
        : until(text.then((made) => this.#copyField(name, made)));
    };
    // A warning comes before the button that would copy a useless address.
    return html`${this.#asksForAddress ? addressField(this.#app, "localAddress", this.#redraw) : ""}
      ${guard([name, `${appUrl}`, this.#preview, this.#scheme], () => appUrl && textFor(appUrl))}`;
  }

  #download(label: string, offer: Parameters<typeof downloadButton>[1]): TemplateResult {
    return downloadButton(label, offer, this.#app.say("noDownload"));
  }

  #website(preview: Widget): TemplateResult {
    const { say } = this.#app;
    const { scene } = this.#choice;
    const embedding = this.#embedding;
    const choose = (chosen: typeof embedding): void => {
      this.#embedding = chosen;
      this.#redraw();
    };
    const image = async (appUrl: URL): Promise<string> => {
      await preview.updateComplete;
      const source = await toPngAddress(preview);
      const description = describe(preview) || this.#title;
      return snippets.imageSnippet(
        appUrl,
        changed(scene, { hide: undefined }),
        source,
        description,
      );
    };
    const script = { name: "shortway.js", type: "text/javascript", make: tools().source };
    const ways = {
      tag: () => html`${this.#copyField("tag", snippets.tagSnippet(scene))}
        <div>${this.#download(say("downloadFile", { name: script.name }), script)}</div>`,
      iframe: () =>
        this.#withAddress("iframe", (appUrl) =>
          snippets.iframeSnippet(appUrl, scene, this.#title, this.#scheme),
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
    const name = `shortway-${puzzle}`;
    const page = {
      name: `${name}.html`,
      type: "text/html",
      make: () => snippets.wholePage(this.#choice.scene, this.#title, this.#scheme),
      primary: true,
    };
    const svg = {
      name: `${name}.svg`,
      type: "image/svg+xml",
      make: () => figureOf(widget)?.toSvg() ?? "",
    };
    const png = { name: `${name}.png`, type: "image/png", make: () => toPng(widget) };
    const text = {
      name: `${name}.txt`,
      type: "text/plain",
      make: () => `${Object(figureOf(widget)).toText()}\n`,
    };
    // A quiz that is not in the page yet cannot tell whether it has a figure.
    const mayHaveFigure = !widget.isConnected || figureOf(widget);
    const pictures = html`${this.#download("SVG", svg)}
      ${this.#download("PNG", png)}
      ${puzzle === "island" ? this.#download(say("text"), text) : ""}`;
    return html`<p>${say("fileHelp")}</p>
      <div class="row">
        ${this.#download(say("webPage"), page)}
        ${mayHaveFigure ? pictures : ""}
      </div>`;
  }
}

export function openShareDialog(app: App): void {
  const form = new ShareForm(app);
  openDialog("share", app.say("share"), app.say, (redraw) => form.render(redraw));
}
