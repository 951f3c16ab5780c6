export type Values = Record<string, string | number | undefined>;

const PLACEHOLDER = /{(\w+)}/g;

/** Whether every placeholder of the message has a value. */
export function canFill(message: string, values: Values = {}): boolean {
  return [...message.matchAll(PLACEHOLDER)].every(([, name = ""]) => values[name] != null);
}

/** Puts values into a message, in one pass, so that a user's text is never read as a placeholder. */
export function fill(message: string, values: Values = {}): string {
  if (!canFill(message, values)) throw new Error(`A value is missing in “${message}”.`);
  return message.replace(PLACEHOLDER, (_, name) => `${values[name]}`);
}
