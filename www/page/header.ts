import { html, type TemplateResult } from "lit";
import type { SudokuSolver } from "../element.js";
import { type Key, LANGUAGES, type Language, ownName } from "../messages/index.js";
import { button } from "../ui/buttons.js";
import type { MakeView } from "./dialog.js";
import logo from "./icon.svg?inline";
import type { Settings } from "./settings.js";

export type LoadView = (solver: SudokuSolver, language: Language) => Promise<MakeView | undefined>;

interface Header {
  language: Language;
  settings: Settings;
  change(settings: Settings): void;
  open(load: LoadView): void;
}

const SHARE: LoadView = async () => (await import("./views/share.js")).share;

const MINE: LoadView = async () => (await import("./views/my-puzzles.js")).myPuzzlesView;

const TOOLS: [Key, LoadView][] = [
  ["page.print", async () => (await import("./views/print/index.js")).printView],
  ["page.picture", async (solver, language) => (await import("./views/picture.js")).pictureView(solver, language)],
];

const FOR_PROGRAMMERS: [Key, LoadView][] = [
  ["page.files", async () => (await import("./views/files.js")).filesView],
  ["page.watch", async () => (await import("./views/watch.js")).watchView],
  ["page.embed", async () => (await import("./views/embed.js")).embed],
];

export function header({ language: { say, tag }, settings, change, open }: Header): TemplateResult {
  const chosen = (event: Event) => (event.target as HTMLSelectElement).value;
  const themes = ["", "light", "dark"] as const;
  // A file on someone's disk has no address that another site could load.
  const forProgrammers = FOR_PROGRAMMERS.filter(([label]) => label !== "page.embed" || location.protocol !== "file:");
  const tool = ([label, load]: [Key, LoadView]) => button(say(label), () => open(load));
  return html`
    <h1><img src=${logo} alt="" width="26" height="26" /><b>Ninefold</b> <span>${say("page.tagline")}</span></h1>
    ${button(say("page.mine"), () => open(MINE))}
    ${button(say("page.share"), () => open(SHARE))}
    <details>
      <summary>${say("page.tools")}</summary>
      <div class="menu">
        ${TOOLS.map(tool)}
        <label>${say("page.language")}
          <select @change=${(event: Event) => change({ language: chosen(event) })}>
            ${LANGUAGES.map((each) => html`<option value=${each} lang=${each} .selected=${each === tag}>${ownName(each)}</option>`)}
          </select>
        </label>
        <label>${say("page.theme")}
          <select @change=${(event: Event) => change({ theme: (chosen(event) || undefined) as Settings["theme"] })}>
            ${themes.map((each) => html`<option value=${each} .selected=${each === (settings.theme ?? "")}>${say(`theme.${each || "auto"}`)}</option>`)}
          </select>
        </label>
        <p>${say("page.programmers")}</p>
        ${forProgrammers.map(tool)}
      </div>
    </details>`;
}
