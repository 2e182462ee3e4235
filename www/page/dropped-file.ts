import type { SudokuSolver } from "../element.js";
import { isImageFile } from "../ui/image-file.js";
import { isBackup } from "./backup.js";
import { closeDialog, type MakeView, openView } from "./dialog.js";
import { filesView } from "./views/files.js";
import { myPuzzlesView } from "./views/my-puzzles.js";

/**
 * Opens a file's first puzzle in the grid, and returns the view for whatever else it holds. A look at the file takes
 * a moment, in which something else may arrive and make it no longer the latest.
 */
export async function openFile(
  file: File,
  solver: SudokuSolver,
  isLatest: () => boolean,
): Promise<MakeView | undefined> {
  const view = openView();
  if (view?.takeFile) return void view.takeFile(file);
  const isImage = await isImageFile(file);
  const holdsBackup = !isImage && (await isBackup(file));
  if (!isLatest()) return undefined;
  if (isImage) {
    closeDialog();
    // The element says what went wrong, if anything does.
    solver.open(file).catch(() => undefined);
    return undefined;
  }
  if (holdsBackup) return (host) => myPuzzlesView(host, file);
  const checking: MakeView = (host) => filesView(host, file);
  closeDialog();
  try {
    const { puzzles, faults } = await solver.open(file);
    return puzzles + faults > 1 ? checking : undefined;
  } catch (error) {
    // The status line has the cause. The view reads a part at a time, so no file is too large for it.
    return Object(error).code === "too-large" ? checking : undefined;
  }
}
