/** An exercise as a plain picture and its question, for where no element can run. */

import type { Scene } from "../../core/link.js";
import { createWidget, tools } from "../../page/tools.js";
import type { Say } from "../messages/index.js";
import { figureOf } from "../share/picture.js";

interface Portrait {
  svg: string;
  question: string;
}

const known = new Map<string, Portrait>();

export function portraitOf(exercise: Scene): Portrait {
  const link = tools().encodeLink(exercise);
  const portrait = known.get(link) ?? draw(exercise);
  known.set(link, portrait);
  return portrait;
}

/** Only an element in the page has its colours. */
function draw(exercise: Scene): Portrait {
  const widget = createWidget(exercise);
  widget.style.cssText = "position: fixed; width: 20rem; color: #000";
  document.body.append(widget);
  const figure = figureOf(widget);
  const portrait = { svg: figure?.toSvg() ?? "", question: figure?.question ?? "" };
  widget.remove();
  return portrait;
}

export const asAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** The rules of these exercises, for paper. On a screen, the elements tell them while one works. */
export function rulesFor(say: Say, exercises: Scene[]): string {
  const islands = exercises.filter(({ tag }) => tag === "island");
  const hasChallenge = islands.some(({ attributes }) => attributes.task);
  if (islands.length === 0) return "";
  return hasChallenge ? `${say("islandRules")} ${say("reshapeRules")}` : say("islandRules");
}
