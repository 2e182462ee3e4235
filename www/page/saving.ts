/** Ties the grid to the address and to storage. */

import type { Session } from "../element/session.js";
import { isSame, newWork, puzzleText, type Work } from "../element/work.js";
import { linkedPuzzle } from "./link.js";
import { loadWork, saveWork } from "./storage.js";

export function keepSaved(session: Session): void {
  let link: string | null = null;
  /** What storage already has or need not get. Nothing is saved while a link is being opened. */
  let saved: Work | undefined;
  /** What storage held when this tab last looked or wrote. */
  let stored: Work | undefined;

  async function open(isReload: boolean): Promise<void> {
    saved = undefined;
    const opening = linkedPuzzle();
    link = opening;
    const earlier = loadWork(link);
    stored = earlier;
    session.reset(earlier ?? newWork());
    // If the linked puzzle was since changed to another, the link shows its own. The other is kept under
    // a link of its own, and Undo leads back to it.
    if (link && (!earlier || (!isReload && puzzleText(earlier) !== link))) {
      if (earlier && !loadWork(puzzleText(earlier))) saveWork(puzzleText(earlier), earlier);
      await session.load(link, earlier ? "commit" : "reset").catch(() => undefined);
    }
    if (link === opening) saved = session.work;
  }

  session.subscribe(() => {
    if (!saved || saved === session.work) return;
    [saved, stored] = [session.work, session.work];
    saveWork(link, saved);
  });
  // Tabs follow each other, so that a stale one cannot save over newer work.
  addEventListener("storage", () => {
    const theirs = saved && loadWork(link);
    if (!theirs || isSame(theirs, stored ?? newWork())) return;
    [saved, stored] = [theirs, theirs];
    session.commit(theirs);
  });
  addEventListener("hashchange", () => open(false));
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  open(navigation?.type === "reload" || navigation?.type === "back_forward");
}
