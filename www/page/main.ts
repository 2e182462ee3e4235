/** The site's own page: the element, with a header, saved work and links around it. */

import { html, nothing, render } from "lit";
import "../element.js";
import { button } from "../element/panel.js";
import type { SudokuSolver } from "../element/sudoku-solver.js";
import { EMPTY } from "../element/work.js";
import { coreEngine } from "../engine/core.js";
import { ENGLISH, loadLanguage, matchLanguage, phrase } from "../messages/index.js";
import { openDialog } from "./dialog.js";
import { files, header, type LoadView } from "./header.js";
import { linkParameters } from "./link.js";
import { workOffline } from "./offline.js";
import { keepSaved } from "./saving.js";
import { loadSettings, loadWork, type Settings, saveSettings } from "./storage.js";

const SMALL_FILE_BYTES = 2 ** 16;

const solver = document.querySelector("sudoku-solver") as SudokuSolver;
const { session } = solver;
let settings = loadSettings();
let language = ENGLISH;
let upgrade: (() => void) | undefined;

function draw(): void {
  const { say } = language;
  const hasOwnWork = linkParameters().has("puzzle") && (loadWork(null)?.clues ?? EMPTY) !== EMPTY;
  render(header({ language, settings, change, open }), document.querySelector("header") as HTMLElement);
  render(
    html`${hasOwnWork ? html`<a href="#">${say("page.ownWork")}</a>` : nothing}
      ${upgrade ? button(say("page.upgrade"), upgrade) : nothing}
      <p>${say("page.privacy")}</p>`,
    document.querySelector("footer") as HTMLElement,
  );
}

async function applySettings(): Promise<void> {
  const root = document.documentElement;
  root.dataset.theme = settings.theme ?? "";
  solver.theme = settings.theme ?? null;
  const wanted = settings.language ?? linkParameters().get("lang");
  solver.lang = matchLanguage(wanted ? [wanted] : navigator.languages);
  language = await loadLanguage(solver.lang);
  root.lang = language.tag;
  document.title = language.say("page.title");
  draw();
}

function change(changes: Settings): void {
  settings = { ...settings, ...changes };
  saveSettings(settings);
  applySettings();
}

function closeMenu(): void {
  const menu = document.querySelector<HTMLDetailsElement>("header details[open]");
  if (menu?.contains(document.activeElement)) menu.querySelector("summary")?.focus();
  menu?.removeAttribute("open");
}

async function open(load: LoadView): Promise<void> {
  closeMenu();
  try {
    const [make] = await Promise.all([load(), language.loadRest()]);
    openDialog(make, session, language);
  } catch {
    session.tell(phrase("notice.failed", { cause: phrase("notice.notLoaded") }));
  }
}

/** A file of one puzzle opens in the grid, and any other in the view for files. */
async function drop(event: DragEvent): Promise<void> {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  const dialog = document.querySelector("dialog");
  const bytes = file.size < SMALL_FILE_BYTES && !dialog ? new Uint8Array(await file.arrayBuffer()) : undefined;
  const first = bytes && (await coreEngine.call("first", bytes).catch(() => undefined));
  dialog?.close();
  if (bytes && (first?.puzzles ?? 0) <= 1) session.load(bytes).catch(() => undefined);
  else open(files(file));
}

addEventListener("click", (event) => (event.target as Element).closest("details") ?? closeMenu());
addEventListener("keydown", (event) => event.key === "Escape" && closeMenu());
addEventListener("hashchange", draw);
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain");
  const isInField = event.composedPath().some((node) => node instanceof Element && node.matches("textarea, dialog"));
  if (text && !event.defaultPrevented && !isInField) session.load(text).catch(() => undefined);
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", drop, true);

keepSaved(session);
applySettings();
solver.updateComplete.then(() => solver.focus({ preventScroll: true }));
workOffline((apply) => {
  upgrade = apply;
  draw();
});
