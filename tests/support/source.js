// A module of the project's source, which the package does not export.

import { bundle } from "../../scripts/bundle.js";

export async function importSource(path) {
  const code = await bundle(path, { format: "esm" });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}
