/** Where on `globalThis.Shortway` the script keeps the tools for our own pages. */
export const PAGE_TOOLS = Symbol.for("shortway.page-tools");
