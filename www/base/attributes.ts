/** What a host has set on an element, until the element can use it. */

import type { Attribute } from "../core/types.js";

/** Each attribute with its new value, which is undefined if it was removed. */
export type Changes = [Attribute, string | undefined][];

/** Attributes wait here until the model is next used, so that a batch of them is one change. */
export class PendingAttributes {
  readonly #values = new Map<Attribute, string | undefined>();

  /** Null and undefined remove the attribute. */
  set(name: Attribute, value: unknown): void {
    this.#values.set(name, value == null ? undefined : `${value}`);
  }

  take(): Changes {
    const changes = [...this.#values];
    this.#values.clear();
    return changes;
  }
}

/** Removes the properties that were set before the script loaded, since they hide the class's accessors. */
export function takeEarlyProperties(element: Element, names: string[]): Map<string, unknown> {
  const properties = new Map<string, unknown>();
  for (const name of names) {
    if (!Object.hasOwn(element, name)) continue;
    properties.set(name, Reflect.get(element, name));
    Reflect.deleteProperty(element, name);
  }
  return properties;
}
