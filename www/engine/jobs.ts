/** Work that lasts over several calls. It goes by number, since where workers are forbidden all jobs share one module. */

let jobs = 0;

/** On the page's side. */
export const newJob = (): number => jobs++;

/** On the worker's side. */
export class Jobs<State> {
  readonly #states = new Map<number, State>();

  get(job: number, start: () => State): State {
    const state = this.#states.get(job) ?? start();
    this.#states.set(job, state);
    return state;
  }
}
