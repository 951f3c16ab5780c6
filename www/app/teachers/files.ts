/** The texts in the files that a teacher opens, also inside zips. */

import { type UnzipFileInfo, unzipSync } from "fflate/browser";
import type { Rejection } from "../../core/types.js";
import { tools } from "../../page/tools.js";

/** A zip may be larger than the text in it, since a chat's export has its pictures too. */
export const LIMITS = { textMiB: 64, zipMiB: 256, files: 2000 };
const MIB = 2 ** 20;
/** A course's zip of all submissions may hold a zip from each pupil. */
const DEEPEST_ZIP = 2;

/** Why a file or a paste has brought nothing. */
export type Cause =
  | Rejection
  | "too-large"
  | "zip-too-large"
  | "bad-zip"
  | "empty-zip"
  | "unreadable"
  | "nameless-code";
export type Opened = { name: string; text: string } | { name: string; cause: Cause };

export const tooLong = (size: number): boolean => size > LIMITS.textMiB * MIB;

/** What one zip has unpacked, with the zips inside it. */
interface Tally {
  bytes: number;
  files: number;
}

const isOver = ({ bytes, files }: Tally): boolean => tooLong(bytes) || files > LIMITS.files;

/** `folder` comes before the names of the files inside. */
function unzip(zip: Uint8Array, folder: string, depth: number, tally: Tally): Opened[] {
  const opened: Opened[] = [];
  // Counts a file and notes its refusal, before any is unpacked. Only one that is admitted takes memory.
  const admit = ({ name, originalSize }: UnzipFileInfo): boolean => {
    const handling = tools().handlingOf(name);
    if (handling === "skip") return false;
    tally.files++;
    if (typeof handling === "object") {
      opened.push({ name: folder + name, cause: handling.refuse });
      return false;
    }
    if (handling === "unzip" && depth === DEEPEST_ZIP) {
      opened.push({ name: folder + name, cause: "archive" });
      return false;
    }
    tally.bytes += originalSize;
    return !isOver(tally);
  };
  const unpacked = unzipSync(zip, { filter: admit });
  for (const [name, bytes] of Object.entries(unpacked)) {
    if (isOver(tally)) break;
    const path = folder + name;
    if (tools().handlingOf(name) === "read")
      opened.push({ name: path, text: tools().decode(bytes) });
    else opened.push(...openZip(path, bytes, depth + 1, tally));
  }
  return opened;
}

function openZip(name: string, zip: Uint8Array, depth: number, tally: Tally): Opened[] {
  try {
    const opened = unzip(zip, depth > 1 ? `${name}/` : "", depth, tally);
    if (isOver(tally)) return [{ name, cause: "zip-too-large" }];
    return opened.length > 0 ? opened : [{ name, cause: "empty-zip" }];
  } catch {
    return [{ name, cause: "bad-zip" }];
  }
}

async function openFile(file: File): Promise<Opened[]> {
  const { name, size } = file;
  const handling = tools().handlingOf(name);
  if (handling === "skip") return [];
  if (typeof handling === "object") return [{ name, cause: handling.refuse }];
  const isZip = handling === "unzip";
  if (isZip && size > LIMITS.zipMiB * MIB) return [{ name, cause: "zip-too-large" }];
  if (!isZip && tooLong(size)) return [{ name, cause: "too-large" }];
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return [{ name, cause: "unreadable" }];
  const bytes = new Uint8Array(buffer);
  if (isZip) return openZip(name, bytes, 1, { bytes: 0, files: 0 });
  return [{ name, text: tools().decode(bytes) }];
}

export async function openFiles(files: File[]): Promise<Opened[]> {
  const opened: Opened[] = [];
  for (const file of files) opened.push(...(await openFile(file)));
  return opened;
}
