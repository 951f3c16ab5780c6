/** Finds a course platform's SCORM 1.2 run-time, and opens its session. */

type Call = `LMS${"Initialize" | "GetValue" | "SetValue" | "Commit" | "Finish"}`;
type Api = Record<Call, (...values: string[]) => unknown>;

/** Gives the empty text where the run-time fails. */
export type RunTime = (name: Call, ...values: string[]) => string;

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

export interface Connection {
  call: RunTime;
  /** Whether its session was open already: by a wrapper, or before only this frame was reloaded. */
  wasOpen: boolean;
}

/** `missing` while there is no run-time, and `closed` while it gives no session. */
export function openRunTime(): Connection | "missing" | "closed" {
  const api = apiFrom(window) ?? apiFrom(top?.opener);
  if (!api) return "missing";
  const call: RunTime = (name, ...values) => {
    try {
      return `${api[name](...values) ?? ""}`;
    } catch {
      // The window that holds it may have been closed, and Moodle's second LMSInitialize throws.
      return "";
    }
  };
  if (call("LMSInitialize", "") === "true") return { call, wasOpen: false };
  // An open session and a refused LMSFinish leave the same error code, so only a value tells.
  const canRead = ["lesson_status", "student_id"].some((name) =>
    call("LMSGetValue", `cmi.core.${name}`),
  );
  return canRead ? { call, wasOpen: true } : "closed";
}
