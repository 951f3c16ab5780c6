/** Finds a course platform's SCORM 1.2 run-time, and opens its session. */

type Call = `LMS${"Initialize" | "GetValue" | "SetValue" | "Commit" | "Finish" | "GetLastError"}`;
type Api = Record<Call, (...values: string[]) => unknown>;

/** Gives the empty text where the run-time fails. */
export type RunTime = (name: Call, ...values: string[]) => string;

/** Also the error of a session that a wrapper has opened already. */
const GENERAL_ERROR = "101";

function apiFrom(view: Window | null): Api | undefined {
  if (!view) return undefined;
  try {
    const api = Reflect.get(view, "API");
    if (api?.LMSInitialize) return api;
  } catch {
    // This window is another site's, but one above it may be ours.
  }
  return view.parent === view ? undefined : apiFrom(view.parent);
}

/** Undefined while there is none. */
export function openRunTime(): RunTime | undefined {
  const api = apiFrom(window) ?? apiFrom(top?.opener);
  const call: RunTime = (name, ...values) => {
    try {
      return `${api?.[name](...values) ?? ""}`;
    } catch {
      // The window that holds it may have been closed.
      return "";
    }
  };
  const isOpen = call("LMSInitialize", "") === "true" || call("LMSGetLastError") === GENERAL_ERROR;
  return isOpen ? call : undefined;
}
