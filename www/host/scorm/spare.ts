/** A copy of the saved work in IndexedDB. Moodle clears all of `localStorage` at its login page. */

const DATABASE = "shortway";
const COPIES = "course";

export interface Copy {
  saved: string;
  /** Whether the platform has had any work of this attempt. */
  isKnown: boolean;
}

function outcomeOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(COPIES);
  return outcomeOf(request);
}

export class Spare {
  /** False once the browser has refused it. */
  isKept = true;

  readonly #key: string;
  readonly #database = openDatabase();

  constructor(key: string) {
    this.#key = key;
  }

  /** It gives what was there before any later `write`. */
  read(): Promise<Copy | undefined> {
    return this.#use("readonly", (copies) => copies.get(this.#key));
  }

  write(copy: Copy): void {
    this.#use("readwrite", (copies) => copies.put(copy, this.#key));
  }

  async #use<Result>(
    mode: IDBTransactionMode,
    ask: (copies: IDBObjectStore) => IDBRequest<Result>,
  ): Promise<Result | undefined> {
    try {
      const transaction = (await this.#database).transaction(COPIES, mode);
      const request = ask(transaction.objectStore(COPIES));
      // A page that is being left cannot wait for the transaction to end by itself.
      transaction.commit();
      return await outcomeOf(request);
    } catch {
      this.isKept = false;
      return undefined;
    }
  }
}
