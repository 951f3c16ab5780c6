/** What the page needs to say an error in its own language. */
interface Wording {
  key: string;
  values: Record<string, string | number>;
}

const wordings = new WeakMap<ShortwayError, Wording>();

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
  const { code, key, values, ...place } = thrown.cause as Wording & { code: string };
  const error = Object.assign(new ShortwayError(code, thrown.message), place);
  wordings.set(error, { key, values });
  return error;
}

export function wordingOf(error: ShortwayError): Wording {
  return wordings.get(error) ?? { key: error.code, values: {} };
}
