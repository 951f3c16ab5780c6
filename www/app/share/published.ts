/** The address at which other people can reach the app. */

import type { Store } from "../../core/storage.js";

const ownAddress = (): string => location.href.replace(/#.*/, "");

/** What the teacher has entered, or else this page's own. */
export function publishedText(store: Store): string {
  return store.get("published") ?? ownAddress();
}

/** Undefined if the text is no address at which a page can run. */
export function publishedAddress(store: Store): URL | undefined {
  if (pagesAddress(publishedText(store))) return undefined;
  try {
    const url = new URL(publishedText(store));
    // A last part without an extension is a folder.
    if (/\/[^./]+$/.test(url.pathname)) url.pathname += "/";
    return /^(https?|file):$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined unless other devices can open it. */
export function reachableAddress(store: Store): URL | undefined {
  const address = publishedAddress(store);
  return address && !isLocal(address) ? address : undefined;
}

/** Whether the app is online itself and was given no other address, so that there is none to ask for. */
export function usesOwnAddress(store: Store): boolean {
  return !isLocal(new URL(location.href)) && publishedText(store) === ownAddress();
}

export function isLocal({ protocol, hostname }: URL): boolean {
  return (
    !protocol.startsWith("http") ||
    /^(.*\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1\]$/.test(hostname)
  );
}

/** GitHub shows a repository's files as source text. This is where GitHub Pages serves the same file. */
export function pagesAddress(text: string): string | undefined {
  const source = /^\s*(?:https?:\/\/)?(?:www\.)?(github|raw\.githubusercontent)\.com\/([^?#\s]+)/i;
  const [, site, path = ""] = source.exec(text) ?? [];
  const [owner, repository, ...rest] = path.split("/");
  if (!owner || !repository) return undefined;
  // On github.com a word such as "blob" comes before the branch.
  const fromBranch = rest.slice(site?.toLowerCase() === "github" ? 1 : 0).join("/");
  const file = fromBranch.replace(/^(refs\/heads\/)?[^/]*\/?/, "") || "shortway.html";
  const host = `${owner.toLowerCase()}.github.io`;
  const folder = repository.toLowerCase() === host ? "" : `${repository}/`;
  return `https://${host}/${folder}${file}`;
}
