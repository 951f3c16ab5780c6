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

/** Kept apart from the app's messages, since the embed page needs them too. */
export const linkMessages = { en, de };

export type PageLanguage = keyof typeof linkMessages;

export type Notice = "noCourse" | "review" | "preview" | "refused";

/** Why a course's package records nothing. */
export const notices: Record<PageLanguage, Record<Notice, string>> = {
  en: {
    noCourse: "Not connected to a course: nothing is recorded.",
    review: "Review: nothing is recorded. For a new grade, start a new attempt.",
    preview: "Preview: nothing is recorded. The exercises that count are different ones.",
    refused: "The course did not accept your latest work. Check your connection, or open it again.",
  },
  de: {
    noCourse: "Mit keinem Kurs verbunden: Es wird nichts gespeichert.",
    review:
      "Rückblick: Es wird nichts gespeichert. Beginne für eine neue Bewertung einen neuen Versuch.",
    preview: "Vorschau: Es wird nichts gespeichert. Bewertet werden andere Aufgaben.",
    refused:
      "Der Kurs hat deine letzte Arbeit nicht angenommen. Prüfe die Verbindung oder öffne ihn neu.",
  },
};

/** For the teacher's report on a programming exercise. */
export const triesLabel: Record<PageLanguage, string> = { en: "Tries", de: "Versuche" };

/** The first of these tags that our pages speak, or else English. */
export function pageLanguage(tags: readonly (string | undefined)[]): PageLanguage {
  const known = Object.keys(linkMessages) as PageLanguage[];
  const matches = tags.map((tag) =>
    known.find((name) => name === tag?.toLowerCase().split("-")[0]),
  );
  return matches.find(Boolean) ?? "en";
}
