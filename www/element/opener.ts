import type { ReactiveControllerHost } from "lit";
import { SudokuError } from "../api/error.js";
import { MAX_BYTES } from "../api/guard.js";
import type { Failure, Phrase } from "../api/types.js";
import type { Picked } from "../generated/types.js";
import { causeOf, failure, failureOf, type Key, loadRest, phrase } from "../messages/index.js";
import { isLine, puzzleOf } from "../model/lines.js";
import type { Origin, Resumed } from "../model/model.js";
import { faultyField, resumed, type SudokuState } from "../model/state.js";
import { isImageFile } from "../ui/image-file.js";
import { Job } from "./job.js";
import type { Pager } from "./pager.js";
import type { Opened, Pixels, Source } from "./source.js";
import type { Store } from "./store.js";

interface Surroundings {
  readonly pager: Pager;
  /** Gives the work in a picture, if it has a grid, and the way to show the person what was read. */
  scan(image: Pixels, signal: AbortSignal): Promise<{ work: Resumed | undefined; review(): void }>;
  /** What to show for work that the host gives: that, or what is stored for its puzzle. */
  take(work: Resumed, origin: Origin): Resumed;
}

/** Where SudokuPad keeps the puzzle behind a short link. */
const PAD_TEXT = /https:\/\/sudokupad\.app\/api\/puzzle\/[\w/%~-]+/;

const ONE: Opened = { puzzles: 1, faults: 0 };

/** For a failure that the status line has already told of. */
export const alreadyTold = (): void => undefined;

const reasonFor = (error: unknown): Phrase =>
  error instanceof SudokuError ? phrase("notice.unreadable", { cause: causeOf(error) }) : failureOf(error);

/** Brings puzzles into the grid. If a source has none, it says why, keeps the grid and rejects. */
export class Opener {
  readonly job: Job;
  /** The last text that could not be read, for the person to mend. */
  unread = "";
  /** What the status line says while the job runs. */
  task: Key = "status.reading";
  /** Makes once more a puzzle whose making failed to load. */
  retry: (() => void) | undefined;
  /** The way back to the latest picture, for the work that was read from it. A rejected one gives way to the next. */
  picture: { workId: string; review(): void; isRejected?: boolean } | undefined;

  readonly #store: Store;
  readonly #around: Surroundings;
  #reading: Promise<unknown> | undefined;

  constructor(host: ReactiveControllerHost, store: Store, around: Surroundings) {
    this.job = new Job(host);
    this.#store = store;
    this.#around = around;
  }

  /** Any text or picture on its way. */
  get reading(): Promise<unknown> | undefined {
    return this.job.isRunning ? this.#reading : undefined;
  }

  /** A state and a plain line need no reader, so they take effect before this returns. */
  async open(source: Source, origin: Origin): Promise<Opened> {
    this.unread = "";
    if (source instanceof Blob) return this.#openFile(source, origin);
    if (source instanceof ImageData || source instanceof ImageBitmap) return this.#scan(source, origin);
    if (typeof source !== "string" && !(source instanceof URL)) return this.resume(source, origin);
    const text = String(source);
    if (isLine(text.trim())) return this.show({ puzzle: puzzleOf(text.trim()) }, origin);
    if (origin === "player") this.unread = text;
    const opened = await this.#read(new Blob([text]), origin);
    if (opened.faults === 0) this.unread = "";
    return opened;
  }

  async resume(state: SudokuState, origin: Origin): Promise<Opened> {
    const field = faultyField(state);
    if (field) throw this.#refuse(failure("parse", phrase("read.state", { field })));
    return this.show(resumed(state), origin);
  }

  show(work: Resumed, origin: Origin): Opened {
    this.job.cancel();
    this.unread = "";
    this.retry = undefined;
    this.#store.dispatch({ type: "open", ...(origin === "player" ? work : this.#around.take(work, origin)) }, origin);
    return ONE;
  }

  /** Runs the making of a puzzle as it would the reading of one, so that no key or tap gets in its way. */
  make<Made>(task: Key, work: (signal: AbortSignal) => Promise<Made>, take: (made: Made) => void): void {
    this.#run(work, take, task).catch((error) => {
      const couldNotLoad = !(error instanceof SudokuError) && error?.name !== "AbortError";
      if (couldNotLoad) this.retry = () => this.make(task, work, take);
      this.job.host.requestUpdate();
    });
  }

  goTo(index: number): void {
    const { pager } = this.#around;
    const { series, index: from } = pager.place ?? {};
    if (!series || index === from || !(index >= 0 && index < series.length)) return;
    const browsing = this.#pick(series.text, index, ({ chosen: [puzzle] }) => {
      if (puzzle) this.#store.dispatch({ type: "browse", ...pager.workAt({ series, index }, puzzle) });
    });
    browsing.catch(alreadyTold);
  }

  #openFile(file: Blob, origin: Origin): Promise<Opened> {
    return this.#run(
      () => isImageFile(file),
      (isImage) => (isImage ? this.#scan(file, origin) : this.#read(file, origin)),
    );
  }

  #scan(image: Pixels, origin: Origin): Promise<Opened> {
    const scan = (signal: AbortSignal) => this.#around.scan(image, signal);
    return this.#run(scan, ({ work, review }) => {
      const replaces = this.picture?.isRejected && this.picture.workId === this.#store.model.work.id;
      if (work && replaces) this.#store.dispatch({ type: "reread", ...work });
      else if (work) this.show(work, origin);
      review();
      if (!work) throw this.#refuse(failure("no-grid", phrase("photo.noGrid")));
      return ONE;
    });
  }

  #read(text: Blob, origin: Origin): Promise<Opened> {
    if (text.size > MAX_BYTES) {
      throw this.#refuse(failure("too-large", phrase("read.tooLarge", { limit: MAX_BYTES / 2 ** 20 })));
    }
    return this.#pick(text, 0, ({ chosen: [puzzle], puzzles, faults, fault }) => {
      if (puzzle === undefined) throw this.#refuse(fault as Failure);
      const store = this.#store;
      const unread = this.unread;
      this.show(puzzles > 1 ? this.#around.pager.begin(text, puzzles, puzzle) : { puzzle }, origin);
      this.unread = unread;
      if (fault) store.addNote(phrase("notice.partlyRead", { faults, cause: causeOf(fault) }));
      else if (puzzles > 1 && store.notes.length === 0) store.addNote(phrase("notice.firstOfMany", { puzzles }));
      return { puzzles, faults };
    });
  }

  #pick<Taken>(text: Blob, index: number, take: (picked: Picked) => Taken): Promise<Taken> {
    return this.#run(async (signal) => {
      const { pick } = await import("../engine/pick.js");
      const picked = await pick(text, index, 1, signal);
      if (picked.fault) await loadRest();
      return picked;
    }, take);
  }

  #run<Result, Taken>(
    work: (signal: AbortSignal) => Promise<Result>,
    take: (result: Result) => Taken | Promise<Taken>,
    task: Key = "status.reading",
  ): Promise<Taken> {
    this.task = task;
    this.retry = undefined;
    const reading = this.job.run(async (signal) => {
      try {
        return await work(signal);
      } catch (error) {
        if (!signal.aborted) this.#store.tell(reasonFor(error), "bad");
        throw error;
      }
    }, take);
    this.#reading = reading;
    return reading;
  }

  #refuse(fault: Failure): SudokuError {
    this.job.cancel();
    this.#store.tell(phrase("notice.unreadable", { cause: causeOf(fault) }), "bad");
    this.#store.offerLink(fault.message.match(PAD_TEXT)?.[0]);
    return new SudokuError(fault);
  }
}
