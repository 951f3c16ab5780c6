/** Hands the model what is pasted, dropped or opened: a map, or the outputs of programs. */

import { requireFit, requireOutputFit } from "glue/shortway.js";
import type { LitElement, ReactiveController } from "lit";
import { decode } from "../core/wasm.js";
import { consume, isTextField } from "../element/keys.js";
import { contentIn } from "../element/transfer.js";
import type { Act } from "../element/ui.js";

/** What the element takes at this moment. */
type Takes = () => "map" | "outputs" | undefined;

export class Intake implements ReactiveController {
  readonly #host: LitElement;
  readonly #act: Act;
  readonly #takes: Takes;

  constructor(host: LitElement, act: Act, takes: Takes) {
    this.#host = host;
    this.#act = act;
    this.#takes = takes;
    host.addController(this);
  }

  hostConnected(): void {
    // A paste goes to the document and not to the focused board.
    document.addEventListener("paste", this);
    for (const type of ["dragover", "drop"]) this.#host.renderRoot.addEventListener(type, this);
  }

  hostDisconnected(): void {
    document.removeEventListener("paste", this);
  }

  handleEvent(event: Event): void {
    const takes = this.#takes();
    if (!takes) return;
    const isPaste = event.type === "paste";
    if (isPaste && !this.#isPasteOurs(takes)) return;
    const data = isPaste
      ? (event as ClipboardEvent).clipboardData
      : (event as DragEvent).dataTransfer;
    if (!data) return;
    consume(event);
    if (event.type !== "dragover") this.open(contentIn(event.type, data));
  }

  #isPasteOurs(takes: "map" | "outputs"): boolean {
    const focused = this.#host.shadowRoot?.activeElement;
    if (!focused) return false;
    // The map box takes its own pastes.
    return takes === "outputs" || !isTextField(focused);
  }

  /** Of several files, it takes the first. */
  async open(given: File[] | string): Promise<void> {
    if (typeof given === "string") this.#openText(given);
    else if (given[0]) await this.#openFile(given[0]);
  }

  #openText(text: string): void {
    try {
      if (this.#takes() === "outputs") requireOutputFit(text.length);
    } catch {
      this.#act({ badFile: { name: "", size: text.length } });
      return;
    }
    this.#act({ paste: { text } });
  }

  async #openFile(file: File): Promise<void> {
    const requireSize = this.#takes() === "outputs" ? requireOutputFit : requireFit;
    let text: string;
    try {
      requireSize(file.size);
      text = decode(new Uint8Array(await file.arrayBuffer()));
    } catch {
      // It is too large, a folder, or gone. The model tells which from its size.
      this.#act({ badFile: { name: file.name, size: file.size } });
      return;
    }
    this.#act({ open: { name: file.name, text } });
  }
}
