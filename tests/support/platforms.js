// Stand-ins for course platforms, after their own JavaScript. They run in the course's page, and
// `localStorage.cmi` is the server's database. A test sets `isDown` for a server that answers 503,
// and `isCutOff` for a network that fails without the browser knowing.

/** Runs first. A platform of this kind keeps all that was committed, and nothing else. */
export function plainPlatform(core) {
  const runTime = new Scorm12API({ logLevel: 5 });
  const cmi = JSON.parse(localStorage.cmi ?? '{"core":{}}');
  Object.assign(cmi.core, { student_id: "kim" }, core);
  const api = {};
  const host = {
    api,
    cmi,
    runTime,
    send: (data) => localStorage.setItem("cmi", JSON.stringify(data)),
    publish: () => Object.assign(window, { API: api }),
    /** Takes values by their names, such as `cmi.core.exit`. */
    store(values) {
      const database = { cmi: JSON.parse(localStorage.cmi ?? '{"core":{"score":{"raw":""}}}') };
      for (const [name, value] of values) {
        const path = name.split(".");
        const last = path.pop();
        path.reduce((part, key) => Object.assign(part, { [key]: part[key] ?? {} })[key], database)[
          last
        ] = value;
      }
      localStorage.cmi = JSON.stringify(database.cmi);
    },
  };
  window.calls = [];
  for (const call of ["Initialize", "GetValue", "SetValue", "Commit", "Finish", "GetLastError"]) {
    const name = `LMS${call}`;
    api[name] = (...values) => {
      const answer = runTime[name](...values);
      calls.push({ name, values, error: runTime.LMSGetLastError() });
      if (!/Commit|Finish/.test(name) || answer !== "true") return answer;
      return host.send(JSON.parse(JSON.stringify(runTime.cmi))) ?? answer;
    };
  }
  return host;
}

/** It sends only what differs from its last request, whatever became of that. */
export function moodle(host) {
  const { api } = host;
  const flat = (value, name) =>
    typeof value === "object"
      ? Object.entries(value).flatMap(([key, part]) => flat(part, `${name}.${key}`))
      : [[name, /score\.(raw|min|max)/.test(name) && value !== "" ? `${Number(value)}` : value]];
  const sent = new Map(flat(host.cmi, "cmi"));
  host.send = (data) => {
    const changes = flat(data, "cmi").filter(([name, value]) => sent.get(name) !== value);
    for (const [name, value] of changes) sent.set(name, value);
    if (window.isDown) return "false";
    if (navigator.onLine && !window.isCutOff) host.store(changes);
    return "true";
  };
  const { LMSInitialize: initialize, LMSGetValue: get } = api;
  api.LMSGetValue = (name) => (host.runTime.isInitialized() ? get(name) : "");
  let isFirst = true;
  api.LMSInitialize = (text) => {
    if (!isFirst && sent.has("cmi.interactions.0.id"))
      throw new TypeError("cmi.interactions_0 is undefined");
    isFirst = false;
    return initialize(text);
  };
}

/** It posts each value at once, and its gradebook takes the score only when the status is set. */
export function openEdx(host) {
  const { api } = host;
  const isConnected = () => navigator.onLine && !window.isCutOff && !window.isDown;
  const { LMSGetValue: get, LMSSetValue: set } = api;
  host.send = () => "true";
  api.LMSGetValue = (name) => {
    if (!/status|score\.raw/.test(name)) return get(name);
    if (!isConnected()) throw new SyntaxError("The answer is no JSON");
    const { core } = JSON.parse(localStorage.cmi ?? '{"core":{}}');
    return (name.includes("status") ? core.lesson_status : core.score?.raw) ?? "";
  };
  api.LMSSetValue = (name, value) => {
    set(name, value);
    if (!isConnected()) return "true";
    host.store([[name, value]]);
    if (name === "cmi.core.lesson_status" && value === "completed")
      localStorage.gradebook = JSON.parse(localStorage.cmi).core.score.raw;
    return "true";
  };
}
