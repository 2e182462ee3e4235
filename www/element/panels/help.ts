/** The aim of the game, and the keys. */

import { html } from "lit";
import { type Key, phrase } from "../../messages/index.js";
import { type MakePanel, reading } from "../panel.js";

const KEYS: [keys: string[], meaning: Key][] = [
  [["Z", "X", "C", "V"], "help.tabs"],
  [["M"], "help.nextTab"],
  [["⇧ 1", "Ctrl 1"], "help.centre"],
  [["Ctrl ⇧ 1"], "help.colour"],
  [["⌫"], "keypad.back"],
  [["⇧ →", "Ctrl →"], "help.extend"],
  [["Ctrl A"], "help.all"],
  [["Esc"], "help.one"],
  [["Ctrl Z", "Ctrl Y"], "help.undo"],
  [["P"], "action.pause"],
  [["0", "."], "help.blank"],
  [["Ctrl V"], "help.paste"],
];

export const help: MakePanel = ({ language: { say } }) => {
  const row = ([keys, meaning]: (typeof KEYS)[number]) =>
    html`<dt>${keys.map((key) => html`<kbd>${key}</kbd> `)}</dt><dd>${say(meaning)}</dd>`;
  return {
    isTall: true,
    title: () => phrase("menu.keys"),
    render: () => reading(html`<p>${say("help.goal")}</p><dl class="keys">${KEYS.map(row)}</dl>`),
  };
};
