/** Runs in the app's page, and gathers all that the checks need in one call. */
export async function look() {
  const widget = document.querySelector(
    ".app > :is(shortway-island, shortway-spider, shortway-quiz):not([hidden])",
  );
  await widget.updateComplete;
  const shown = "exercise" in widget ? widget.exercise : widget;
  await shown?.updateComplete;
  await new Promise((done) => setTimeout(done));

  /** Every text and label below a node, seen or not. The learner's own work is left out. */
  const wordsIn = (node, without = "") => {
    if (node instanceof Text) return [node.data];
    if (node instanceof Comment || node.matches?.(".practice .outcome, .stacked, textarea"))
      return [];
    if (without && node.matches?.(without)) return [];
    const labels = ["aria-label", "title", "data-text"].map(
      (name) => node.getAttribute?.(name) ?? "",
    );
    const children = [...node.childNodes, node.shadowRoot ?? []].flat();
    return [...labels, ...children.flatMap((child) => wordsIn(child, without))];
  };
  const pressed = (place) =>
    [...document.querySelectorAll(`${place} .switcher button`)].findIndex(
      ({ ariaPressed }) => ariaPressed === "true",
    );
  const part = (selector) => shown?.shadowRoot.querySelector(selector);
  const dialog = document.querySelector("dialog");
  const preview = dialog?.querySelector("[inert] > *");
  const { map, spider, fly, rings, radials, covered, result, state, score, route } = shown ?? {};
  const { scene } = widget;
  return {
    puzzle: ["island", "spider"][pressed("#choices")],
    activity: ["explore", "learn", "practice", "challenges"][pressed("#modes")] ?? "program",
    link: sessionStorage["shortway.address"].split("\n")[1],
    storage: { hash: location.hash, local: { ...localStorage }, session: { ...sessionStorage } },
    /** What a reload must show again. */
    kept: {
      scene,
      // A quiz draws a spare seed on each load, which counts only without the attribute.
      state: { ...widget.state, ...(scene.attributes.seed && { seed: scene.attributes.seed }) },
      score: widget.score,
      language: document.documentElement.lang,
      exercise: shown?.scene,
      // In a quiz the tries are the quiz's to count, and stand in its state.
      work: { ...state, record: undefined },
    },
    answer: part('[part="result"]')?.textContent ?? null,
    figure: shown && {
      ...{ map, spider, fly, rings, radials, covered, state, score, route },
      drawing: shown.drawing,
      isSolved: !!result,
      path: part(".answer .route")?.getAttribute("d"),
      svg: shown.toSvg(),
      text: shown.toText?.(),
    },
    words: wordsIn(widget).join(" "),
    wordsBesideFeedback: wordsIn(widget, ".message, [role=status]").join(" "),
    dialog: dialog && {
      content: dialog.querySelector("select").value,
      svg: (preview?.exercise ?? preview)?.toSvg?.(),
      snippet: dialog.querySelector("textarea[readonly]")?.value,
      words: wordsIn(dialog).join(" "),
    },
  };
}
