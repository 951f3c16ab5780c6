/** What the user's device has and prefers. */

export function prefersMotion(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function isTouchDevice(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}
