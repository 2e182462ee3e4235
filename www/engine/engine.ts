import { revive, SudokuError } from "../api/error.js";
import { compile, once } from "../api/init.js";
import { type Functions, perform, type Reply, type Request, type Service, START } from "./protocol.js";

export type Call<Api extends Functions> = <Name extends keyof Api & string>(
  name: Name,
  ...args: Parameters<Api[Name]>
) => Promise<Awaited<ReturnType<Api[Name]>>>;

type Send = (name: string, args: unknown[]) => Promise<unknown>;

interface Source {
  wasmUrl: string;
  Worker: new () => Worker;
  /** The same functions for this thread, where workers are forbidden. */
  local(): Promise<{ service: Service }>;
}

/** Runs a WebAssembly module's functions off the main thread. The module is fetched and compiled once. */
export class Engine<Api extends Functions> {
  readonly #source: Source;
  readonly #module = once(() => compile(this.#source.wasmUrl));
  #shared: Call<Api> | undefined;

  constructor(source: Source) {
    this.#source = source;
  }

  /** For quick jobs, on the one worker that every element shares. */
  readonly call: Call<Api> = (name, ...args) => {
    this.#shared ??= this.open();
    return this.#shared(name, ...args);
  };

  /** Gives a long job a worker of its own, which `signal` ends. After a crash, the next call gets a new one. */
  open(signal?: AbortSignal): Call<Api> {
    let connection: Promise<Send> | undefined;
    return (async (name: string, ...args: unknown[]) => {
      signal?.throwIfAborted();
      connection ??= this.#connect(signal);
      const used = connection;
      try {
        return await (await used)(name, args);
      } catch (error) {
        if (!(error instanceof SudokuError) && connection === used) connection = undefined;
        throw error;
      }
    }) as Call<Api>;
  }

  async #connect(signal?: AbortSignal): Promise<Send> {
    const module = await this.#module();
    try {
      signal?.throwIfAborted();
      const send = talkTo(new this.#source.Worker(), signal);
      await send(START, [module]);
      return send;
    } catch {
      signal?.throwIfAborted();
      const { service } = await this.#source.local();
      await service.instantiate(module);
      return async (name, args) => {
        // A pause before each call lets the page paint, and a Cancel arrive.
        await new Promise((resume) => setTimeout(resume));
        signal?.throwIfAborted();
        return perform(service, { id: 0, name, args });
      };
    }
  }
}

function talkTo(worker: Worker, signal?: AbortSignal): Send {
  const waiting = new Map<number, { resolve(value: unknown): void; reject(reason: unknown): void }>();
  let requests = 0;
  let ended: unknown;
  const end = (reason: unknown) => {
    ended = reason;
    worker.terminate();
    for (const { reject } of waiting.values()) reject(reason);
    waiting.clear();
  };
  signal?.addEventListener("abort", () => end(signal.reason));
  worker.onerror = (event) => {
    event.preventDefault();
    end(new Error(event.message ?? "the worker did not start"));
  };
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    // Any other error is a trap, after which the module's memory cannot be trusted.
    if ("thrown" in data && data.thrown instanceof Error) return end(data.thrown);
    const caller = waiting.get(data.id);
    waiting.delete(data.id);
    if ("thrown" in data) caller?.reject(revive(data.thrown));
    else caller?.resolve(data.value);
  };
  return (name, args) =>
    new Promise((resolve, reject) => {
      if (ended) return reject(ended);
      waiting.set(++requests, { resolve, reject });
      worker.postMessage({ id: requests, name, args } satisfies Request);
    });
}
