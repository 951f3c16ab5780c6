/** The texts that the embed page shows outside the elements, and the choice of a page's language. */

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

/** Why a link cannot be opened. The app shows these too. */
export const linkMessages = { en, de };

export type PageLanguage = keyof typeof linkMessages;

export type Notice =
  | "connecting"
  | "noCourse"
  | "closed"
  | "review"
  | "preview"
  | "refused"
  | "refusedAndNotKept"
  | "offline"
  | "otherTab"
  | "unreadable";

/** Why a pupil's work is not being recorded. */
export const notices: Record<PageLanguage, Record<Notice, string>> = {
  en: {
    connecting: "Waiting for your course, and for any work that it has kept…",
    noCourse:
      "Not connected to a course: nothing is recorded. For a grade, open this from your course.",
    closed:
      "Your course has closed this activity, so nothing is recorded. Reload the whole page, or open the activity again.",
    review: "Review: nothing is recorded. For a new grade, start a new attempt.",
    preview: "Preview: nothing is recorded. The exercises that count are different ones.",
    refused:
      "The course did not accept your latest work. It is kept in this browser. Reload the page, and log in again if you are asked to.",
    refusedAndNotKept:
      "The course did not accept your latest work, and this browser does not keep it. Leave this page open: it keeps trying. If this notice stays, show it to your teacher.",
    offline:
      "You are offline, or the course is, so nothing is being recorded. Keep this page open until this notice goes, also after handing in. You can go on working.",
    otherTab:
      "This activity was opened in another tab, so this one records nothing. Go on there, or open the activity again.",
    unreadable:
      "Your earlier work cannot be opened. The grade that you earned stays, and new work is recorded.",
  },
  de: {
    connecting: "Warte auf deinen Kurs und deine bisherige Arbeit …",
    noCourse:
      "Mit keinem Kurs verbunden: Es wird nichts gespeichert. Öffne die Aufgaben für eine Bewertung in deinem Kurs.",
    closed:
      "Dein Kurs hat diese Aktivität geschlossen, darum wird nichts gespeichert. Lade die ganze Seite neu oder öffne die Aktivität noch einmal.",
    review:
      "Rückblick: Es wird nichts gespeichert. Beginne für eine neue Bewertung einen neuen Versuch.",
    preview: "Vorschau: Es wird nichts gespeichert. Bewertet werden andere Aufgaben.",
    refused:
      "Der Kurs hat deine letzte Arbeit nicht angenommen. Dieser Browser bewahrt sie auf. Lade die Seite neu und melde dich wenn nötig wieder an.",
    refusedAndNotKept:
      "Der Kurs hat deine letzte Arbeit nicht angenommen, und dieser Browser bewahrt sie nicht auf. Lass die Seite offen: Sie versucht es weiter. Bleibt dieser Hinweis, zeige ihn deiner Lehrkraft.",
    offline:
      "Du bist offline, oder der Kurs ist es. Darum wird nichts gespeichert. Lass die Seite offen, bis dieser Hinweis verschwindet, auch nach der Abgabe. Du kannst weiterarbeiten.",
    otherTab:
      "Diese Aktivität wurde in einem anderen Tab geöffnet, darum speichert dieser nichts. Arbeite dort weiter oder öffne sie neu.",
    unreadable:
      "Deine frühere Arbeit lässt sich nicht öffnen. Deine Bewertung bleibt, und neue Arbeit wird gespeichert.",
  },
};

/** The first of these tags that our pages speak, or else English. */
export function pageLanguage(tags: readonly (string | undefined)[]): PageLanguage {
  const known = Object.keys(linkMessages) as PageLanguage[];
  for (const tag of tags) {
    const wanted = tag?.toLowerCase().split("-")[0];
    const language = known.find((name) => name === wanted);
    if (language) return language;
  }
  return "en";
}
