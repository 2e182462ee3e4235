/** What the editor's panels have in common. */

import type { Command } from "../../model/model.js";
import { isBlankPuzzle } from "../../model/work.js";
import { iconButton } from "../../ui/buttons.js";
import type { Host, Panel } from "../panel.js";
import { leewayLabel, switchLeeway } from "../panels/leeway.js";
import { fullStatus, notesOf } from "../status.js";
import type { Draft } from "./draft.js";
import styles from "./editor.css?inline";

/** The status line tells of the puzzle, and so follows each change. */
export const following = (host: Host, draft: Draft): Pick<Panel, "styles" | "status" | "notes" | "staysOpen"> => ({
  styles,
  status() {
    if (draft.refusal) return { text: draft.refusal, tone: "bad" };
    return isBlankPuzzle(host.store.model.work.puzzle) ? undefined : fullStatus(host);
  },
  notes: () => notesOf(host),
  staysOpen: () => draft.isEditing,
});

export const isTravel = ({ type }: Command): boolean => type === "undo" || type === "redo";

export function commonButtons(host: Host, draft: Draft): unknown[] {
  const { say } = host.language;
  const { past, future } = host.store.model;
  const leeway = iconButton("eye", say(leewayLabel(host)), () => switchLeeway(host));
  return [
    host.hasHints && !host.isCorrecting ? leeway : [],
    iconButton("undo", say("action.undo"), () => draft.travel({ type: "undo" }), past.length > 0),
    iconButton("redo", say("action.redo"), () => draft.travel({ type: "redo" }), future.length > 0),
  ];
}
