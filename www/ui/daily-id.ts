/** Work on a puzzle of the day has the date in its id, so that a list can tell it from any other game. */

import { randomId } from "../model/state.js";

/** `date` is `YYYY-MM-DD`. */
export const dailyId = (date: string): string => `daily-${date}-${randomId()}`;

/** That day's midnight in UTC, if this is such an id. */
export function dayInId(id: string): Date | undefined {
  const time = Date.parse(/^daily-(\d{4}-\d\d-\d\d)-/.exec(id)?.[1] ?? "");
  return Number.isNaN(time) ? undefined : new Date(time);
}
