/** My puzzles as a file, to keep or to take to another browser. */

import type { Phrase } from "../api/types.js";
import { phrase } from "../messages/index.js";
import { STATE_VERSION, workOf } from "../model/state.js";
import { isSaved, type Saved, type Shelf } from "./shelf.js";

const FORMAT = "ninefold-puzzles";

/** Several times what any browser's storage holds. */
const MOST_MEBIBYTES = 32;

/** The format's name is the first field, and an editor may have put some space around it. */
const HEAD_BYTES = 256;

export function backupOf(shelf: Shelf): Blob {
  const backup = { format: FORMAT, version: STATE_VERSION, puzzles: shelf.all() };
  return new Blob([JSON.stringify(backup)], { type: "application/json" });
}

export const isBackup = async (file: File): Promise<boolean> =>
  (await file.slice(0, HEAD_BYTES).text()).includes(`"${FORMAT}"`);

/** Adds the file's puzzles to the shelf, overwriting none, and says how that went. */
export async function restore(file: File, shelf: Shelf): Promise<Phrase> {
  const { name } = file;
  if (file.size > MOST_MEBIBYTES * 2 ** 20) return phrase("mine.tooLarge", { name, limit: MOST_MEBIBYTES });
  const { format, version, puzzles } = Object(await new Response(file).json().catch(() => undefined));
  if (format === FORMAT && typeof version === "number" && version > STATE_VERSION)
    return phrase("mine.tooNew", { name });
  if (format !== FORMAT || !Array.isArray(puzzles)) return phrase("mine.notBackup", { name });

  const contentOf = (saved: Saved) => JSON.stringify({ ...workOf(saved), id: undefined });
  const contents = new Set(shelf.all().map(contentOf));
  const sound = puzzles.filter(isSaved);
  const missing: Saved[] = [];
  for (const saved of sound) {
    const content = contentOf(saved);
    if (!contents.has(content)) missing.push(saved);
    contents.add(content);
  }
  const added = shelf.addWhatFits(missing);

  let outcome = phrase("mine.imported", { added, known: sound.length - missing.length });
  if (added < missing.length) outcome = phrase("mine.noRoom", { outcome, left: missing.length - added });
  else if (added > 0 && shelf.trouble) outcome = phrase("mine.importedForNow", { outcome });
  const damaged = puzzles.length - sound.length;
  const first = puzzles.findIndex((saved) => !isSaved(saved)) + 1;
  return damaged === 0 ? outcome : phrase("mine.damaged", { outcome, damaged, first });
}
