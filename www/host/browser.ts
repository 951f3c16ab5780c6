/** Where no host keeps a pupil's work, as with a link or a file, the browser does. */

import { tools } from "../page/tools.js";
import type { Protocol } from "./host.js";

export const browserStorage: Protocol = ({ widget, signal, notify }) => {
  const scene = widget?.scene;
  if (parent !== window || !scene || !widget.state) return;
  // A quiz's scene leaves its children out.
  const key = `shortway.homework.${Object(widget.state).round ?? tools().encodeLink(scene)}`;
  const using = (work: () => void) => (): void => {
    try {
      work();
    } catch {
      notify("notKept");
    }
  };
  const load = using(() => widget.merge(JSON.parse(localStorage.getItem(key) ?? "null")));
  const save = using(() => localStorage.setItem(key, JSON.stringify(widget.state)));
  widget.addEventListener("shortway-progress", save, { signal });
  addEventListener("storage", (event) => event.key === key && load(), { signal });
  load();
  // So that a reload shows the exercises that this pupil has drawn.
  save();
};
