import { variantsEngine } from "../../engine/variants.js";
import type { General } from "../../generated/types.js";
import { failureOf } from "../../messages/index.js";
import type { Outline } from "../../model/board.js";
import type { Command } from "../../model/model.js";
import type { Puzzle } from "../../model/work.js";
import type { Host } from "../panel.js";

/** Edits have a worker of their own, so that none waits behind a search or is lost with its panel. */
const call = variantsEngine.own(new AbortController().signal);

export const blankOf = ({ size, grids }: Outline): Promise<Puzzle> => call("blank", { size, grids });

function withoutUnread(puzzle: Puzzle): Puzzle {
  const json = JSON.parse(puzzle.variant ?? "{}");
  if (!json.ninefold) return puzzle;
  return { ...puzzle, variant: JSON.stringify({ ...json, ninefold: { ...json.ninefold, unread: undefined } }) };
}

/** The puzzle as data, while its rules are edited. Rust writes each change for the model, in order. */
export class Draft {
  puzzle: General;
  readonly usualBoxes: number[][];
  /** The change of the work that is being made is this draft's. */
  isEditing = false;
  readonly #host: Host;
  /** The model's, as the draft last left it. */
  #edited: Puzzle;
  #turn: Promise<void> = Promise.resolve();

  static async of(host: Host): Promise<Draft> {
    const { puzzle } = host.store.model.work;
    const usual = await call("shape", await blankOf(puzzle));
    return new Draft(host, (await call("shape", puzzle)).puzzle, usual.puzzle.houses.regions);
  }

  private constructor(host: Host, puzzle: General, usualBoxes: number[][]) {
    this.#host = host;
    this.#edited = host.store.model.work.puzzle;
    this.puzzle = puzzle;
    this.usualBoxes = usualBoxes;
  }

  /** The person has said that what was not read is no rule. */
  forgetUnread(): void {
    this.change({ ...this.puzzle, about: { ...this.puzzle.about, unread: [] } }, withoutUnread);
  }

  /** `prepare` changes what the editor's rules are put into. */
  change(puzzle: General, prepare = (base: Puzzle) => base): void {
    this.puzzle = puzzle;
    this.#inTurn(async () => {
      const { variant = "" } = await call("edited", prepare(this.#edited), puzzle);
      this.#dispatch({ type: "rules", variant, isCorrection: this.#host.isCorrecting });
    });
  }

  /** Undoes or redoes a change. */
  travel(command: Command): void {
    this.#inTurn(async () => {
      this.#dispatch(command);
      this.puzzle = (await call("shape", this.#edited)).puzzle;
    });
  }

  #inTurn(step: () => Promise<void>): void {
    const { store, update } = this.#host;
    this.#turn = this.#turn.then(step).then(update, (error) => store.tell(failureOf(error), "bad"));
    update();
  }

  #dispatch(command: Command): void {
    const { store } = this.#host;
    if (store.model.work.puzzle !== this.#edited) return;
    this.isEditing = true;
    store.dispatch(command);
    this.isEditing = false;
    this.#edited = store.model.work.puzzle;
  }
}
