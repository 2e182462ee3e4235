/** What passes between the page and a worker. */

import { SudokuError } from "../api/error.js";

export type Functions = Record<string, (...args: never[]) => unknown>;

/** A WebAssembly module's functions, and the way to start it. */
export interface Service {
  functions: Functions;
  instantiate(module: WebAssembly.Module): Promise<void>;
}

export interface Request {
  id: number;
  name: string;
  args: unknown[];
}

export type Reply = { id: number; value: unknown } | { id: number; thrown: unknown };

/** The first request of every worker, with the compiled module as its argument. */
export const START = "";

export function perform(service: Service, { name, args }: Request): unknown {
  return name === START
    ? service.instantiate(args[0] as WebAssembly.Module)
    : service.functions[name]?.(...(args as never[]));
}

/** Runs in the worker. */
export function serve(service: Service): void {
  self.onmessage = async ({ data }: MessageEvent<Request>) => {
    try {
      postMessage({ id: data.id, value: await perform(service, data) } satisfies Reply);
    } catch (error) {
      // Cloning an error would drop its own fields.
      const thrown = error instanceof SudokuError ? { ...error, message: error.message } : new Error(String(error));
      postMessage({ id: data.id, thrown } satisfies Reply);
    }
  };
}
