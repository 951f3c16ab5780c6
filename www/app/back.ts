/** Each open dialog has an entry in the browser's history, so that Back closes it. */

interface Layer {
  name: string;
  close(): void;
}

const layers: Layer[] = [];
const waiting: (() => void)[] = [];
/** Going back takes a moment, and the history must not be changed meanwhile. */
let isGoingBack = false;

/** The dialogs that were open at this entry of the history. It outlasts a reload. */
export function dialogsInHistory(): string[] {
  return history.state?.dialogs ?? [];
}

function write(method: "pushState" | "replaceState", depth: number): void {
  const dialogs = layers.slice(0, depth).map(({ name }) => name);
  try {
    history[method](depth > 0 ? { dialogs } : null, "");
  } catch {
    // A sandbox forbids it.
  }
}

/** Makes the history agree with the dialogs that are open. */
export function settleHistory(): void {
  if (isGoingBack) return;
  const depth = dialogsInHistory().length;
  if (depth > layers.length) {
    isGoingBack = true;
    history.go(layers.length - depth);
    return;
  }
  for (let next = depth + 1; next <= layers.length; next++) write("pushState", next);
  if (layers.length === 0) for (const work of waiting.splice(0)) work();
}

/** Forward can lead to an entry whose dialogs are gone. */
function forgetClosedDialogs(): void {
  if (dialogsInHistory().length > layers.length) write("replaceState", layers.length);
}

export function followBack(): void {
  addEventListener("popstate", () => {
    if (isGoingBack) isGoingBack = false;
    else {
      for (const layer of layers.splice(dialogsInHistory().length).reverse()) layer.close();
      forgetClosedDialogs();
    }
    settleHistory();
  });
}

/** Gives the function to call once the dialog is closed in another way. */
export function closeOnBack(layer: Layer): () => void {
  layers.push(layer);
  settleHistory();
  return () => {
    if (!layers.includes(layer)) return;
    layers.splice(layers.indexOf(layer), 1);
    settleHistory();
  };
}

/** For a change of the history, which would else be made to a dialog's entry and go with it. */
export function afterDialogs(work: () => void): void {
  if (isGoingBack || dialogsInHistory().length > 0) waiting.push(work);
  else work();
}
