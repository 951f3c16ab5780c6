import type { reading as english } from "./reading-en.js";

export const reading: typeof english = {
  "error.left-out":
    "Zeilen wie „{line}“ sehen nach einer Karte aus, passen aber nicht zum Rest. Gib eine einzelne Karte ohne weiteren Text an.",
};
