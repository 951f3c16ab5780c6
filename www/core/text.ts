/** Puts spaces for what XML cannot hold, such as the soft line break in text from Word. */
export function printable(text: string): string {
  return text.replace(/[\p{Control}\p{Surrogate}\p{Noncharacter_Code_Point}]/gu, " ");
}
