/** Hands the model what is pasted, dropped or opened: a map, or the outputs of programs. */

import { requireFit, requireOutputFit } from "glue/shortway.js";
import type { LitElement, ReactiveController } from "lit";
import { decode } from "../core/wasm.js";
import { consume, isTextField } from "../element/keys.js";
import { contentIn } from "../element/transfer.js";
import type { Act } from "../element/ui.js";

export class Intake implements ReactiveController {
  readonly #host: LitElement;
  readonly #act: Act;
  /** What the element takes at this moment. */
  readonly #takes: () => "map" | "outputs" | undefined;

  constructor(host: LitElement, act: Act, takes: () => "map" | "outputs" | undefined) {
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
    const { clipboardData, dataTransfer: data = clipboardData } = event as ClipboardEvent &
      DragEvent;
    const focused = this.#host.shadowRoot?.activeElement;
    // The map box takes its own pastes.
    const isOurs = !clipboardData || (focused && (takes === "outputs" || !isTextField(focused)));
    if (!takes || !data || !isOurs) return;
    consume(event);
    if (event.type !== "dragover") this.open(contentIn(event.type, data));
  }

  async open(given: File[] | string): Promise<void> {
    const takes = this.#takes();
    const requireSize = takes === "outputs" ? requireOutputFit : requireFit;
    if (typeof given === "string") {
      try {
        if (takes === "outputs") requireSize(given.length);
      } catch {
        return this.#act({ badFile: { name: "", size: given.length } });
      }
      return this.#act({ paste: { text: given } });
    }
    const [file] = given;
    if (!file) return;
    let text: string;
    try {
      requireSize(file.size);
      text = decode(new Uint8Array(await file.arrayBuffer()));
    } catch {
      // It is too large, a folder, or gone. The model tells which from its size.
      return this.#act({ badFile: { name: file.name, size: file.size } });
    }
    this.#act({ open: { name: file.name, text } });
  }
}
