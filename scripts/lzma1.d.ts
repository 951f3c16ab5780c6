/** The package offers its sources as its types, and they do not pass our settings. */
export function compress(bytes: Uint8Array): Uint8Array;
