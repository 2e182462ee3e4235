import { html, type TemplateResult } from "lit";
import type { Key } from "../../messages/index.js";
import { button } from "../../ui/buttons.js";
import type { ViewHost } from "../dialog.js";

type Snippet = [label: Key, copy: Key, text: string];

/** Shows texts to copy, each with its button. Where the clipboard is closed, the text is selected instead. */
export function snippets({ language: { say }, update }: ViewHost): (...texts: Snippet[]) => TemplateResult {
  let outcome: { key: Key; text: string } | undefined;
  const copy = async (id: string, text: string) => {
    try {
      await navigator.clipboard.writeText(text);
      outcome = { key: "notice.copied", text };
    } catch {
      (document.getElementById(id) as HTMLTextAreaElement).select();
      outcome = { key: "copy.byHand", text };
    }
    update();
  };
  return (...texts) =>
    html`${texts.map(
      ([label, action, text]) => html`<label for=${label}>${say(label)}</label>
      <textarea id=${label} readonly rows=${text.includes("<") ? 4 : 3} .value=${text}></textarea>
      ${button(say(action), () => copy(label, text), "primary")}`,
    )}<p role="status">${outcome && texts.some(([, , text]) => text === outcome?.text) ? say(outcome.key) : ""}</p>`;
}
