/** The rounds and exercises of the activity in front that have work on them. */

import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Scene } from "../core/link.js";
import { percentage } from "../element/percentage.js";
import { languageFor } from "../messages/languages.js";
import type { App } from "./app.js";
import { deleteButton } from "./fields.js";
import type { Say } from "./messages/index.js";
import { type ProgressCard, progressKey, sceneOfProgress, scoreOfWork } from "./progress-store.js";
import { activityOf, LEVELS, puzzleOf } from "./scenes.js";

interface Work {
  card: ProgressCard;
  scene: Scene;
  score: number | null;
}

/** Remembered by `idOf`, since a score takes generating its round, which is too slow for every redraw. */
const scores = new Map<string, { saved: string; score: number | null | undefined }>();

/** The key alone is not enough, since deleted work and new work can share it. */
const idOf = ({ key, begun }: ProgressCard): string => `${key} ${begun}`;

function rememberedScore(scene: Scene, card: ProgressCard): number | null | undefined {
  const known = scores.get(idOf(card));
  if (known?.saved === card.value) return known.score;
  const score = scoreOfWork(scene, card.value);
  scores.set(idOf(card), { saved: card.value, score });
  return score;
}

/** Undefined if the card is of another activity, or holds no work. */
function workOn({ state }: App, card: ProgressCard): Work | undefined {
  const scene = sceneOfProgress(card.key);
  if (!scene) return undefined;
  if (puzzleOf(scene) !== state.puzzle || activityOf(scene) !== state.activity) return undefined;
  const score = rememberedScore(scene, card);
  return score === undefined ? undefined : { card, scene, score };
}

function nameOf(say: Say, { tag, attributes }: Scene): string {
  const { map, spider, fly, seed, difficulty, task } = attributes;
  if (tag !== "quiz" && (task === "grow" || task === "storm" || task === "find"))
    return `${say(task)}: ${attributes.target}`;
  if (map) {
    const rows = map.split("\n");
    return say("islandOfSize", { rows: rows.length, columns: rows[0]?.length ?? 0 });
  }
  if (spider && fly) return say("fromTo", { spider, fly });
  if (tag !== "quiz") return seed ? say("programWithSeed", { seed }) : say("program");
  const level = say(LEVELS.find((name) => name === difficulty) ?? "rising");
  return seed ? say("roundWithSeed", { seed, level }) : level;
}

function row(app: App, { card, scene, score }: Work, isCurrent: boolean): TemplateResult {
  const { say } = app;
  const name = nameOf(say, scene);
  const open = async (): Promise<void> => {
    app.dispatch({ type: "begin", scene });
    await app.widget.updateComplete;
    app.widget.focus({ preventScroll: true });
  };
  const standing = score === null ? say("unchecked") : say("score", { percent: percentage(score) });
  const time = card.begun && languageFor(app.state.language).time(card.begun);
  const opener = html`<button type="button" class="card" aria-current=${isCurrent} @click=${open}>
    <span>${name}</span> <span>${time ? `${time} · ` : ""}${standing}</span>
  </button>`;
  return html`<li>
    ${card.isDeleted ? html`<p class="card">${say("deleted")}</p>` : opener}
    ${deleteButton(say, name, card, () => app.toggleWork(card))}
  </li>`;
}

export function workList(app: App): TemplateResult | undefined {
  const works = app.progress.cards.flatMap((card) => workOn(app, card) ?? []);
  if (works.length === 0) return undefined;
  const current = progressKey(app.scene);
  return html`<ul id="work" aria-label=${app.say("work")}>
      ${repeat(
        works,
        ({ card }) => idOf(card),
        (work) => row(app, work, work.card.key === current),
      )}
    </ul>`;
}
