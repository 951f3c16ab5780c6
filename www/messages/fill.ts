export type Values = Record<string, string | number | undefined>;

/** Puts values into a message, in one pass, so that a user's text is never read as a placeholder. */
export function fill(message: string, values: Values = {}): string {
  return message.replace(/{(\w+)}/g, (placeholder, name) => `${values[name] ?? placeholder}`);
}
