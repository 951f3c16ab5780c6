import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { button } from "./controls.js";

/** False if the browser allows neither way of copying. It may write into `status`. */
export async function copy(text: string, status: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http and frames from other origins have no clipboard API.
    return copyByCommand(text, status);
  }
}

function copyByCommand(text: string, status: HTMLElement): boolean {
  // An iPhone copies only while something is selected.
  status.textContent = "…";
  getSelection()?.selectAllChildren(status);
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  getSelection()?.removeAllRanges();
  return isCopied;
}

/** A button, and beside it whether it worked. Where it did not, the text is there to copy by hand. */
export function copyButton(
  label: string,
  text: string,
  say: (key: "copied" | "copyByHand") => string,
  primary = false,
): TemplateResult {
  const act = async ({ currentTarget }: Event): Promise<void> => {
    const status = (currentTarget as Element).nextElementSibling as HTMLElement;
    const isCopied = await copy(text, status);
    status.textContent = isCopied ? say("copied") : `${say("copyByHand")}\n${text}`;
  };
  // The key gives another text a fresh status, so that "Copied" does not stay beside it.
  return html`${keyed(text, html`${button(label, act, { primary })}<span class="copied" role="status"></span>`)}`;
}
