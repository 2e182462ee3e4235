import { hasSimd } from "../api/init.js";
import type { Phrase } from "../api/types.js";
import { phrase } from "../messages/index.js";
import type { Session } from "./session.js";
import { BLANK, EMPTY } from "./work.js";

export interface Status {
  text: Phrase;
  tone: "plain" | "good" | "bad";
}

export function statusOf(session: Session): Status {
  const { checked, failure, notice, work } = session;
  if (failure) return { text: phrase(hasSimd() ? "status.failed" : "status.noSimd"), tone: "bad" };
  if (notice) return { text: notice, tone: "cause" in notice.data ? "bad" : "plain" };
  if (work.clues === EMPTY && !work.allowed) return { text: phrase("status.empty"), tone: "plain" };
  if (!checked) return { text: phrase("status.loading"), tone: "plain" };
  if (checked.error?.code === "conflict")
    return { text: phrase("status.clash", { cause: checked.error.phrase }), tone: "bad" };
  if (checked.error) return { text: phrase("status.none"), tone: "bad" };
  const entryClashes = session.clashes.some((cell) => work.entries[cell] !== BLANK);
  if (entryClashes) return { text: phrase("status.entryClash"), tone: "bad" };
  if (checked.verdict === "multiple") {
    return { text: phrase(session.showsSolution ? "status.solvedMultiple" : "status.multiple"), tone: "plain" };
  }
  if (session.showsSolution) return { text: phrase("status.solved"), tone: "good" };
  const isFinished = work.clues.includes(BLANK) && session.value === checked.solution;
  return { text: phrase(isFinished ? "status.finished" : "status.unique"), tone: "good" };
}
