/** Text that a spreadsheet keeps as it is when it is pasted. */

/** What a spreadsheet reads as a part of a date, a time or a number, in English or in German. */
const NUMERIC_WORD =
  /^(jan(uary?)?|feb(ruary?)?|mar(ch)?|mär(z)?|mrz|apr(il)?|ma[iy]|ju[nl][eiy]?|aug(ust)?|sep(t|tember)?|o[ck]t(ober)?|nov(ember)?|de[cz](ember)?|[ap]m?|e)$/i;

function couldBeMisread(text: string): boolean {
  const startsFormulaOrQuote = /^[=+\-@"']/.test(text);
  const isTruthOrError = /^(true|false|wahr|falsch|#.*[!?]|#n\/a|#nv)$/i.test(text);
  const words = text.match(/\p{L}+/gu) ?? [];
  const isNumberOrDate = /\d/.test(text) && words.every((word) => NUMERIC_WORD.test(word));
  return startsFormulaOrQuote || isTruthOrError || isNumberOrDate;
}

/** A spreadsheet takes "=A1" for a formula and "1-2" for a date, but not behind an apostrophe. */
export function asText(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  return couldBeMisread(line) ? `'${line}` : line;
}
