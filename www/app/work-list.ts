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

/** A score takes generating its round, which is too slow for every redraw. */
const scores = new Map<string, { saved: string; score: number | null | undefined }>();

/** Deleted work and new work can have one key. */
const idOf = ({ key, begun }: ProgressCard): string => `${key} ${begun}`;

function workOn({ state }: App, card: ProgressCard): Work[] {
  const scene = sceneOfProgress(card.key);
  if (!scene || puzzleOf(scene) !== state.puzzle || activityOf(scene) !== state.activity) return [];
  const id = idOf(card);
  if (scores.get(id)?.saved !== card.value)
    scores.set(id, { saved: card.value, score: scoreOfWork(scene, card.value) });
  const score = scores.get(id)?.score;
  return score === undefined ? [] : [{ card, scene, score }];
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
  const works = app.progress.cards.flatMap((card) => workOn(app, card));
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
