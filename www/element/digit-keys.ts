import { readFigure, SECOND_FIGURE_MS } from "../model/figures.js";
import { BLANK } from "../model/grid.js";
import type { Command, Model } from "../model/model.js";

/** A panel's `press`, for one that takes whole digits. It gets 1 and then 12 for those two figures in one cell. */
export function takingDigits(shown: () => Model, press: (command: Command) => boolean): typeof press {
  let last: { figure: number; cursor: number; time: number } | undefined;

  return (command) => {
    const before = last;
    last = undefined;
    if (command.type !== "figure") return press(command);

    const { figure } = command;
    const { cursor, shape } = shown();
    const time = performance.now();
    const goesOn = before?.cursor === cursor && time - before.time < SECOND_FIGURE_MS;
    const { digit, mayGoOn } = readFigure(figure, goesOn ? before.figure : undefined, shape, true);
    if (mayGoOn) last = { figure, cursor, time };
    if (digit !== BLANK) return press({ type: "digit", digit });
    return figure === 0 ? press({ type: "blank" }) : true;
  };
}
