/** Each open dialog has an entry in the browser's history, so that Back closes it. */

interface OpenDialog {
  name: string;
  close(): void;
}

/** The one on top is last. */
const openDialogs: OpenDialog[] = [];
/** Changes of the history that wait until every dialog is closed. */
const waiting: (() => void)[] = [];
/** Going back takes a moment, and the history must not be changed meanwhile. */
let isGoingBack = false;

/** The dialogs that were open at this entry of the history. It outlasts a reload. */
export function dialogsInHistory(): string[] {
  return history.state?.dialogs ?? [];
}

/** Writes an entry at which the lowest `depth` dialogs are open. */
function writeEntry(method: "pushState" | "replaceState", depth: number): void {
  const dialogs = openDialogs.slice(0, depth).map(({ name }) => name);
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
  if (depth > openDialogs.length) {
    isGoingBack = true;
    history.go(openDialogs.length - depth);
    return;
  }
  for (let next = depth + 1; next <= openDialogs.length; next++) writeEntry("pushState", next);
  if (openDialogs.length > 0) return;
  for (const change of waiting.splice(0)) change();
}

/** After the visitor's Back or Forward, closes the dialogs that this entry of the history lacks. */
function followEntry(): void {
  const left = openDialogs.splice(dialogsInHistory().length);
  for (const dialog of left.reverse()) dialog.close();
  // Forward can lead to an entry whose dialogs are gone.
  if (dialogsInHistory().length > openDialogs.length)
    writeEntry("replaceState", openDialogs.length);
}

export function followBack(): void {
  addEventListener("popstate", () => {
    if (isGoingBack) isGoingBack = false;
    else followEntry();
    settleHistory();
  });
}

/** Gives the function to call once the dialog is closed in another way. */
export function closeOnBack(dialog: OpenDialog): () => void {
  openDialogs.push(dialog);
  settleHistory();
  return () => {
    if (!openDialogs.includes(dialog)) return;
    openDialogs.splice(openDialogs.indexOf(dialog), 1);
    settleHistory();
  };
}

/** Changes the history once no dialog is open. A change to a dialog's entry would be lost when it closes. */
export function afterDialogs(change: () => void): void {
  if (isGoingBack || dialogsInHistory().length > 0) waiting.push(change);
  else change();
}
