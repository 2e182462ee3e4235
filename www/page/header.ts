import { html, type TemplateResult } from "lit";
import { button } from "../element/panel.js";
import { type Key, LANGUAGES, type Language } from "../messages/index.js";
import type { MakeView } from "./dialog.js";
import logo from "./icon.svg?inline";
import type { Settings } from "./storage.js";

export type LoadView = () => Promise<MakeView>;

interface Header {
  language: Language;
  settings: Settings;
  change(settings: Settings): void;
  open(load: LoadView): void;
}

const SHARE: LoadView = async () => (await import("./views/share.js")).share;

export const files =
  (file?: File): LoadView =>
  async () =>
    (await import("./views/files.js")).filesView(file);

const TOOLS: [Key, LoadView][] = [
  ["page.print", async () => (await import("./views/print.js")).printView],
  ["page.files", files()],
  ["page.watch", async () => (await import("./views/watch.js")).watchView],
  ["page.embed", async () => (await import("./views/share.js")).embed],
];

export function header({ language: { say, tag }, settings, change, open }: Header): TemplateResult {
  const chosen = (event: Event) => (event.target as HTMLSelectElement).value;
  const ownName = (of: string) => new Intl.DisplayNames(of, { type: "language" }).of(of);
  const themes = ["", "light", "dark"] as const;
  // A file on someone's disk has no address that another site could load.
  const tools = TOOLS.filter(([label]) => label !== "page.embed" || location.protocol !== "file:");
  return html`
    <h1><img src=${logo} alt="" width="26" height="26" />Ninefold <span>${say("page.tagline")}</span></h1>
    ${button(say("page.share"), () => open(SHARE))}
    <details>
      <summary>${say("page.tools")}</summary>
      <div class="menu">
        ${tools.map(([label, load]) => button(say(label), () => open(load)))}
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
      </div>
    </details>`;
}
