/** Refusals of the map reader. */
export const reading = {
  "error.left-out":
    "Lines such as “{line}” look like a map, but do not fit the rest. Give one map, with nothing round it.",
};
