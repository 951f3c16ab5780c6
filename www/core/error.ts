/** Why an input was refused. Its message names the cause, the place and the fix. */
export class ShortwayError extends Error {
  override name = "ShortwayError";
  /** A stable name for the kind of error, such as "ragged". */
  code: string;
  /** The row at fault, counted from 0. */
  declare row?: number;
  /** The column at fault, counted from 0. */
  declare column?: number;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export function badOption(message: string): ShortwayError {
  return new ShortwayError("bad-option", message);
}

/** Rust throws an `Error` whose cause holds the rest. Anything else passes unchanged. */
export function fromRust(thrown: unknown): unknown {
  if (!(thrown instanceof Error) || !Object(thrown.cause).code) return thrown;
  const { code, ...place } = thrown.cause as Pick<ShortwayError, "code" | "row" | "column">;
  return Object.assign(new ShortwayError(code, thrown.message), place);
}
