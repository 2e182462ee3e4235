/** The site's own page: the element, with a header, saved work and links around it. */

import { html, nothing, render } from "lit";
import type { Phrase } from "../api/types.js";
import { defineElement } from "../element/define.js";
import type { SudokuSolver } from "../element.js";
import { ENGLISH, failureOf, loadLanguage, matchLanguage, phrase } from "../messages/index.js";
import { onArrival } from "../ui/arrivals.js";
import { button, iconButton } from "../ui/buttons.js";
import { ignoreDoubleTaps } from "../ui/double-taps.js";
import { linkParameters } from "./address.js";
import { closeDialog, openDialog } from "./dialog.js";
import { header, type LoadView } from "./header.js";
import { Keeper } from "./keeper.js";
import { migrate } from "./migration.js";
import { workOffline } from "./offline.js";
import { loadSettings, type Settings, saveSettings } from "./settings.js";
import { sharedImage, takeTicket } from "./shared-image.js";
import { Shelf } from "./shelf.js";

// Not by `element.js`, which brings the storage that only a widget needs.
defineElement();
const solver = document.querySelector("sudoku-solver") as SudokuSolver;
const shelf = new Shelf(() => warn(shelf.trouble && phrase(`page.storage.${shelf.trouble}`)));
const keeper = new Keeper(solver, shelf, { closeDialog, warnOfSeries: () => warn(phrase("page.seriesUnkept")) });
let settings = loadSettings();
let language = ENGLISH;
let warning: Phrase | undefined;
let upgrade: (() => void) | undefined;

function draw(): void {
  const { say, word } = language;
  const into = (selector: string) => document.querySelector(selector) as HTMLElement;
  const dismiss = iconButton("close", say("page.dismiss"), () => warn(undefined));
  render(header({ language, settings, change, open }), into("header"));
  render(warning ? html`<div><p role="alert">${word(warning)}</p>${dismiss}</div>` : nothing, into(".warning"));
  render(
    html`${upgrade ? button(say("page.upgrade"), upgrade) : nothing}<p>${say("page.privacy")}</p>`,
    into("footer"),
  );
  solver.messages = { "notice.replaced": say(shelf.trouble ? "page.keptForNow" : "page.kept") };
}

function warn(text: Phrase | undefined): void {
  warning = text;
  draw();
}

async function applySettings(): Promise<void> {
  const root = document.documentElement;
  root.dataset.theme = settings.theme ?? "";
  solver.theme = settings.theme ?? null;
  solver.timer = settings.timer ?? null;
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

/** The player turns the timer off in the element, which tells of that by its attribute. */
function keepTimerSetting(): void {
  const timer = solver.timer ?? undefined;
  if (timer !== settings.timer) change({ timer });
}

function closeMenu(): void {
  const menu = document.querySelector<HTMLDetailsElement>("header details[open]");
  if (menu?.contains(document.activeElement)) menu.querySelector("summary")?.focus();
  menu?.removeAttribute("open");
}

async function open(load: LoadView): Promise<void> {
  closeMenu();
  keeper.savePlace();
  try {
    const [make] = await Promise.all([load(solver, language), language.loadRest()]);
    if (make) openDialog(make, { solver, shelf, keeper, language });
  } catch (error) {
    warn(failureOf(error));
  }
}

let arrivals = 0;

/** A text opens in the grid. A file may call for a view as well. */
function receive(source: string | File, otherFiles = 0): void {
  const arrival = ++arrivals;
  const isLatest = () => arrival === arrivals;
  if (source instanceof File) {
    if (otherFiles > 0) warn(phrase("notice.oneFile", { name: source.name, otherFiles }));
    open(async () => (await import("./dropped-file.js")).openFile(source, solver, isLatest));
  } else {
    closeDialog();
    solver.open(source).catch(() => undefined);
  }
}

/** The grid is all that there is to type in, so it gets the keys that nothing else wants. */
function passToGrid(event: KeyboardEvent): void {
  const target = event.target as Element;
  const pressesButton = target.matches("button, summary") && (event.key === "Enter" || event.key === " ");
  if (pressesButton || target.closest("sudoku-solver, dialog, details[open]")) return;
  const isTaken = !solver.dispatchEvent(new KeyboardEvent(event.type, event));
  if (isTaken) event.preventDefault();
}

addEventListener("click", ({ target }) => {
  if (!(target as Element).closest("details")) closeMenu();
});
addEventListener("keydown", (event) => (event.key === "Escape" ? closeMenu() : passToGrid(event)));
addEventListener("beforeunload", (event) => shelf.trouble && event.preventDefault());
onArrival(window, () => true, receive);
ignoreDoubleTaps(window);
new MutationObserver(keepTimerSetting).observe(solver, { attributeFilter: ["timer"] });

const ticket = takeTicket();
migrate(shelf);
keeper.start();
applySettings();
solver.updateComplete.then(() => solver.focus({ preventScroll: true }));
if (ticket) sharedImage(ticket).then((image) => (image ? receive(image) : warn(phrase("page.shareLost"))));
workOffline(Boolean(ticket), (apply) => {
  upgrade = apply;
  draw();
});
