/** What the tabs with one pupil's package tell each other, through the browser's storage. */

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    // Without storage, every tab records.
  }
}

export class Tabs {
  readonly #key: string;
  readonly #token = `${Math.random()}`;
  readonly #hasStorage: boolean;

  /** This tab is the newest from now on. */
  constructor(pupil: string, onChange: () => void) {
    this.#key = `shortway.course.${location.pathname} ${pupil}`;
    write(`${this.#key} tab`, this.#token);
    this.#hasStorage = read(`${this.#key} tab`) === this.#token;
    addEventListener("storage", ({ key }) => key?.startsWith(`${this.#key} `) && onChange());
  }

  /** Each tab has its own copy of the platform's data, and the last write wins. So only one may write. */
  get isNewest(): boolean {
    return !this.#hasStorage || (read(`${this.#key} tab`) ?? this.#token) === this.#token;
  }

  /** The latest saved work of any tab, which may never have reached the platform. */
  get copy(): string {
    return read(`${this.#key} work`) ?? "";
  }

  set copy(saved: string) {
    write(`${this.#key} work`, saved);
  }
}
