/** The address at which other people can reach the app. */

import type { Store } from "../storage.js";

/** What the teacher has entered, or else this page's own. */
export function publishedText(store: Store): string {
  return store.get("published") ?? location.href.replace(/#.*/, "");
}

/** Undefined if the text is no web address. */
export function publishedAddress(store: Store): URL | undefined {
  try {
    const url = new URL(publishedText(store));
    // A last part without an extension is a folder.
    if (/\/[^./]+$/.test(url.pathname)) url.pathname += "/";
    return /^(https?|file):$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

export function isLocal({ protocol, hostname }: URL): boolean {
  return (
    !protocol.startsWith("http") ||
    /^(.*\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1\]$/.test(hostname)
  );
}
