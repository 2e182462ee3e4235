/** Ties the grid to the address and to storage. */

import type { Session } from "../element/session.js";
import { newWork, puzzleText, type Work } from "../element/work.js";
import { linkParameters } from "./link.js";
import { loadWork, saveWork } from "./storage.js";

export function keepSaved(session: Session): void {
  let link: string | null = null;
  /** What storage already has or need not get. Nothing is saved while a link is being opened. */
  let saved: Work | undefined;

  async function open(isReload: boolean): Promise<void> {
    saved = undefined;
    const opening = linkParameters().get("puzzle") || null;
    link = opening;
    const earlier = loadWork(link);
    session.reset(earlier ?? newWork());
    // If the linked puzzle was since changed to another, the link shows its own, and Undo leads back.
    if (link && (!earlier || (!isReload && puzzleText(earlier) !== link.replaceAll("0", ".")))) {
      await session.load(link, earlier ? "commit" : "reset").catch(() => undefined);
    }
    if (link === opening) saved = session.work;
  }

  session.subscribe(() => {
    if (!saved || saved === session.work) return;
    saved = session.work;
    saveWork(link, saved);
  });
  addEventListener("hashchange", () => open(false));
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  open(navigation?.type === "reload" || navigation?.type === "back_forward");
}
