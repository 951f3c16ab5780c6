/** Hosts give data back as it was sent, or as JSON text. The element checks whatever comes out. */
export function parse(data: unknown): unknown {
  try {
    return typeof data === "string" ? JSON.parse(data) : data;
  } catch {
    return undefined;
  }
}
