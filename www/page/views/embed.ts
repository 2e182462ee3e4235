/** Builds the snippets for another site, beside a preview that works. */

import { html, nothing, type TemplateResult } from "lit";
import type { Level } from "../../api/logic-types.js";
// The preview is a widget, and needs all that one has.
import "../../element.js";
import type { SudokuSolver } from "../../element.js";
import { LEVELS } from "../../engine/make-puzzle.js";
import { type Key, LANGUAGES, ownName } from "../../messages/index.js";
import { digest } from "../../ui/digest.js";
import { linkTo, shortText, withZeros } from "../address.js";
import type { MakeView } from "../dialog.js";
import { checkbox, field } from "./field.js";
import { snippets } from "./snippets.js";
import "./views.css";
import "./embed.css";

interface Options {
  daily: Level | "";
  date: string;
  lang: string;
  theme: "light" | "dark" | "";
  isForPlay: boolean;
  hasHints: boolean;
  keepsProgress: boolean;
}

type Switch = "isForPlay" | "hasHints" | "keepsProgress";

/** None of the values needs escaping: each is a choice of ours, a date or a puzzle. */
type Attributes = [name: string, value: string][];

export const embed: MakeView = (host) => {
  const { say } = host.language;
  const { puzzle } = host.solver;
  const show = snippets(host);
  let options: Options = {
    daily: "",
    date: "",
    lang: "",
    theme: "",
    isForPlay: false,
    hasHints: true,
    keepsProgress: false,
  };
  let preview = previewOf(attributesOf(options, puzzle));

  function change(changes: Partial<Options>): void {
    options = { ...options, ...changes };
    preview = previewOf(attributesOf(options, puzzle));
    host.update();
  }

  function form(): TemplateResult {
    const puzzleName = (level: Options["daily"]) =>
      level ? say("embed.daily", { level: say(`level.${level}`) }) : say("embed.current");
    const languageName = (tag: string) => (tag ? ownName(tag) : say("theme.auto"));
    const themeName = (theme: Options["theme"]) => say(`theme.${theme || "auto"}`);
    const date = html`<label class="field">${say("embed.date")}<input type="date" min="1970-01-01" max="9999-12-31"
      @change=${(event: Event) => change({ date: (event.target as HTMLInputElement).value })} /></label>`;
    const check = (label: Key, name: Switch) =>
      checkbox(say(label), options[name], () => change({ [name]: !options[name] }));
    return html`<div class="fields">
        ${field(say("embed.puzzle"), ["", ...LEVELS], puzzleName, options.daily, (daily) => change({ daily, date: daily && options.date }))}
        ${options.daily ? date : nothing}
      </div>
      <div class="fields">
        ${field(say("page.language"), ["", ...LANGUAGES], languageName, options.lang, (lang) => change({ lang }))}
        ${field(say("page.theme"), ["", "light", "dark"], themeName, options.theme, (theme) => change({ theme }))}
      </div>
      <div>${check("embed.play", "isForPlay")}${check("embed.hints", "hasHints")}${check("embed.keep", "keepsProgress")}</div>`;
  }

  function render(): TemplateResult {
    const attributes = attributesOf(options, puzzle);
    const fallback = options.daily ? new URL(location.pathname, location.href).href : linkTo(puzzle);
    return html`<div class="embed-view">
      <div class="options">${form()}</div>
      <section aria-label=${say("embed.preview")}><h3>${say("embed.preview")}</h3>${preview}</section>
      <div class="options">
        ${show(
          ["embed.script", "embed.copyScript", scriptSnippet(attributes, fallback)],
          ["embed.frame", "embed.copyFrame", frameSnippet(attributes)],
        )}
        <p class="aside">${say("embed.cors")}</p>
      </div>
    </div>`;
  }

  return { title: "page.embed", wide: true, render };
};

function attributesOf(options: Options, puzzle: string): Attributes {
  const { daily, date, lang, theme, isForPlay, hasHints, keepsProgress } = options;
  const attributes: Attributes = [];
  if (daily) attributes.push(["daily", daily]);
  else if (/\d/.test(puzzle)) attributes.push(["puzzle", shortText(puzzle)]);
  if (date) attributes.push(["date", date]);
  if (isForPlay) attributes.push(["play", ""]);
  if (!hasHints) attributes.push(["hints", "off"]);
  if (keepsProgress) attributes.push(["storage-key", keyFor(attributes)]);
  if (lang) attributes.push(["lang", lang]);
  if (theme) attributes.push(["theme", theme]);
  return attributes;
}

/** Widgets that differ get keys that differ, and the same snippet made again finds its readers' work. */
const keyFor = (attributes: Attributes): string =>
  `sudoku-${digest(JSON.stringify(attributes.filter(([name]) => ["daily", "puzzle", "play"].includes(name))))}`;

/** A new element each time, as a reader would get it. What is tried in it is not stored. */
function previewOf(attributes: Attributes): SudokuSolver {
  const preview = document.createElement("sudoku-solver");
  for (const [name, value] of attributes) if (name !== "storage-key") preview.setAttribute(name, value);
  return preview;
}

function scriptSnippet(attributes: Attributes, fallback: string): string {
  const written = attributes.map(([name, value]) => (value ? ` ${name}="${value}"` : ` ${name}`)).join("");
  return `<script type="module" src="${new URL("ninefold.js", location.href)}"></${"script"}>
<sudoku-solver${written}><a href="${fallback}">Sudoku</a></sudoku-solver>`;
}

function frameSnippet(attributes: Attributes): string {
  const parameter = ([name, value]: Attributes[number]) => {
    // A variant's text is a parameter already.
    if (value.startsWith("#")) return value.slice(1);
    return value ? `${name}=${withZeros(value)}` : name;
  };
  const fragment = attributes.map(parameter).join("&");
  const address = new URL(`embed.html#${fragment}`, location.href);
  return `<iframe src="${address}" title="Sudoku" width="400" height="648" allow="clipboard-write" style="border: 0; max-width: 100%"></iframe>`;
}
