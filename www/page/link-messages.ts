import type { LinkError } from "../core/types.js";

const en: Record<LinkError, string> = {
  damaged: "This link is cut off or damaged, so it cannot be opened. Ask for the whole link.",
  newer: "This link was made with a later release of Shortway. Open it there.",
};

const de: typeof en = {
  damaged:
    "Dieser Link ist abgeschnitten oder beschädigt und lässt sich nicht öffnen. Bitte um den ganzen Link.",
  newer: "Dieser Link stammt aus einer neueren Version von Shortway. Öffne ihn dort.",
};

/** Apart from the app's other messages, since the embed page needs these and no others. */
export const linkMessages = { en, de };

export type PageLanguage = keyof typeof linkMessages;

/** The first of these tags that our pages speak, or else English. */
export function pageLanguage(tags: readonly (string | undefined)[]): PageLanguage {
  const known = Object.keys(linkMessages) as PageLanguage[];
  const matches = tags.map((tag) =>
    known.find((name) => name === tag?.toLowerCase().split("-")[0]),
  );
  return matches.find(Boolean) ?? "en";
}
