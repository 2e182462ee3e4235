import { html } from "lit";
import type { Level } from "../../api/logic-types.js";
import { LEVELS, makePuzzle, randomSeed } from "../../engine/make-puzzle.js";
import { phrase } from "../../messages/index.js";
import type { MakePanel } from "../panel.js";
import { newWork } from "../work.js";
import { busy } from "./busy.js";
import { list } from "./menu.js";

const DAY_MS = 24 * 60 * 60 * 1000;

export const newPuzzle: MakePanel = (host) =>
  list(
    host,
    "new.title",
    LEVELS.map((level) => [`level.${level}`, () => host.open(making(level, randomSeed(), "commit"))]),
  );

/** The day is that of UTC, so that visitors everywhere have the same puzzle at the same moment. */
export function daily(name: string): MakePanel {
  const level = LEVELS.find((level) => level === (name || "medium"));
  if (level) return making(level, Math.floor(Date.now() / DAY_MS), "reset");
  return () => ({ title: () => phrase("error.unknownName", { name, choices: [...LEVELS] }), render: () => html`` });
}

const making =
  (level: Level, seed: number, how: "commit" | "reset"): MakePanel =>
  (host) =>
    busy(host, "new.working", async (call, report) => {
      const { puzzle } = await makePuzzle(call, level, seed, (attempts) =>
        report(host.language.say("new.attempts", { attempts })),
      );
      [host.editor.mode, host.editor.cursor] = ["entries", puzzle.indexOf(".")];
      host.session[how](newWork(puzzle));
      host.session.tell(phrase(how === "commit" ? "new.ready" : "new.daily", { level: phrase(`level.${level}`) }));
      return undefined;
    });
