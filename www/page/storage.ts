/** Saved work and settings. Storage may be blocked, full or corrupt, and none of that may stop the page. */

import { isGrid, type Work } from "../element/work.js";

const VERSION = 1;

function read(key: string): Record<string, unknown> | undefined {
  try {
    const text = localStorage.getItem(key);
    const stored = JSON.parse(text ?? "null");
    // A later release wrote it. Set it aside, since the next save would overwrite it.
    if (text && stored?.version > VERSION) localStorage.setItem(`${key}:${stored.version}`, text);
    return stored?.version === VERSION ? stored : undefined;
  } catch {
    return undefined;
  }
}

function write(key: string, fields: object): void {
  try {
    localStorage.setItem(key, JSON.stringify({ version: VERSION, ...fields }));
  } catch {
    // The work goes on unsaved.
  }
}

/** Work on a linked puzzle has a key of its own, so a link never overwrites anything. */
const workKey = (link: string | null): string => (link ? `ninefold:link:${link}` : "ninefold:work");

const areNumbers = (value: unknown, least: number, most: number): value is number[] =>
  Array.isArray(value) && value.every((number) => Number.isInteger(number) && number >= least && number <= most);

const areMarks = (value: unknown): value is number[][] =>
  Array.isArray(value) && value.length === 81 && value.every((digits) => areNumbers(digits, 1, 9));

export function loadWork(link: string | null): Work | undefined {
  const { clues, allowed, entries, marks, revealed } = read(workKey(link)) ?? {};
  const isSound = isGrid(clues) && isGrid(entries) && areMarks(marks) && areNumbers(revealed, 0, 80);
  return isSound && (allowed === undefined || areMarks(allowed))
    ? { clues, allowed, entries, marks, revealed }
    : undefined;
}

export const saveWork = (link: string | null, work: Work): void => write(workKey(link), work);

export interface Settings {
  language?: string | undefined;
  theme?: "light" | "dark" | undefined;
}

export function loadSettings(): Settings {
  const { language, theme } = read("ninefold:settings") ?? {};
  return {
    language: typeof language === "string" ? language : undefined,
    theme: theme === "light" || theme === "dark" ? theme : undefined,
  };
}

export const saveSettings = (settings: Settings): void => write("ninefold:settings", settings);
