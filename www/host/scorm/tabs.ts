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
  #wasNewest = true;

  /** This tab is the newest from now on. */
  constructor(key: string, onChange: () => void) {
    this.#key = key;
    write(`${this.#key} tab`, this.#token);
    this.#hasStorage = read(`${this.#key} tab`) === this.#token;
    addEventListener("storage", (event) => {
      if (event.key?.startsWith(`${key} `)) onChange();
    });
  }

  /** Each tab has its own copy of the platform's data, and the last write wins. So only one may write. */
  get isNewest(): boolean {
    const newestToken = this.#hasStorage ? read(`${this.#key} tab`) : null;
    // A login page may have cleared the storage. The last answer then holds.
    if (newestToken) this.#wasNewest = newestToken === this.#token;
    return this.#wasNewest;
  }

  /** The latest saved work of any tab, which may never have reached the platform. */
  get copy(): string {
    return read(`${this.#key} work`) ?? "";
  }

  set copy(saved: string) {
    write(`${this.#key} work`, saved);
  }
}
