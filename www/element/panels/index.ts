/** The panels that several places lead to. Each is fetched when it is first opened. */

import { lazy } from "../panel.js";

export const chooser = lazy(async () => (await import("./chooser.js")).chooser);
export const editor = lazy(async () => (await import("../editor/index.js")).editor);
export const help = lazy(async () => (await import("./help.js")).help);
export const lessons = lazy(async () => (await import("../lessons/index.js")).lessons);
export const paused = lazy(async () => (await import("./paused.js")).paused);
