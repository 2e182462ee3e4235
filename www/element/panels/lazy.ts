/** The panels, each fetched when it is first opened. */

import type { MakePanel } from "../panel.js";

export const menu: MakePanel = async (host) => (await import("./menu.js")).menu(host);
export const diagnosis: MakePanel = async (host) => (await import("./diagnosis.js")).diagnosis(host);
export const hint: MakePanel = async (host) => (await import("./hint.js")).hint(host);
export const fillCandidates: MakePanel = async (host) => (await import("./hint.js")).fillCandidates(host);
export const walk: MakePanel = async (host) => (await import("./walk.js")).walk(host);
export const newPuzzle: MakePanel = async (host) => (await import("./new-puzzle.js")).newPuzzle(host);
export const daily =
  (level: string): MakePanel =>
  async (host) =>
    (await import("./new-puzzle.js")).daily(level)(host);
