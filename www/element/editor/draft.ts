import { variantsEngine } from "../../engine/variants.js";
import type { General, Phrase } from "../../generated/types.js";
import { failureOf } from "../../messages/index.js";
import type { Outline } from "../../model/board.js";
import type { Command } from "../../model/model.js";
import { isSame, type Puzzle } from "../../model/work.js";
import type { Host } from "../panel.js";

/** Edits have a worker of their own, so that none waits behind a search or is lost with its panel. */
const call = variantsEngine.own(new AbortController().signal);

export const blankOf = ({ size, grids }: Outline): Promise<Puzzle> => call("blank", { size, grids });

/** The puzzle as data, while it is edited. Rust writes each change for the model, in order. */
export class Draft {
  /** These two are set before anybody gets the draft. */
  puzzle!: General;
  usualBoxes!: number[][];
  /** How often it has been read from the model. Anything made from an earlier reading is out of date. */
  readings = 0;
  /** A reading is on its way, and a change made now would be made to what has gone. */
  isStale = false;
  /** Why the latest change was not taken. */
  refusal: Phrase | undefined;
  /** The change of the work that is being made is this draft's. */
  isEditing = false;
  readonly #host: Host;
  /** The model's, as the draft last left it. */
  #edited: Puzzle;
  #turn: Promise<void> = Promise.resolve();

  static async of(host: Host): Promise<Draft> {
    const draft = new Draft(host);
    await draft.#read();
    return draft;
  }

  private constructor(host: Host) {
    this.#host = host;
    this.#edited = host.store.model.work.puzzle;
  }

  change(puzzle: General): void {
    if (this.isStale || isSame(puzzle, this.puzzle)) return;
    this.puzzle = puzzle;
    this.refusal = undefined;
    this.#inTurn(async () => {
      try {
        const { variant = "" } = await call("edited", this.#edited, puzzle);
        this.#dispatch({ type: "rules", variant, isCorrection: this.#host.isCorrecting });
      } catch (error) {
        this.refusal = failureOf(error);
        if (this.puzzle === puzzle) await this.#read();
      }
    });
  }

  /** Undoes or redoes a change. */
  travel(command: Command): void {
    this.isStale = true;
    this.refusal = undefined;
    this.#inTurn(async () => {
      this.#dispatch(command);
      await this.#read();
    });
  }

  async #read(): Promise<void> {
    const usual = await call("shape", await blankOf(this.#edited));
    this.usualBoxes = usual.puzzle.houses.regions;
    this.puzzle = (await call("shape", this.#edited)).puzzle;
    this.readings++;
    this.isStale = false;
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
