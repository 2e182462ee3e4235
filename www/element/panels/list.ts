import { html } from "lit";
import type { Phrase } from "../../api/types.js";
import { type Key, phrase } from "../../messages/index.js";
import { button } from "../../ui/buttons.js";
import type { Host, Panel } from "../panel.js";

export type Item = [label: Key | Phrase, press: () => void];

/** A panel that is a list of buttons. */
export const list = ({ language }: Host, title: Key, items: Item[]): Panel => ({
  title: () => phrase(title),
  render: () => {
    const choice = ([label, press]: Item) =>
      button(language.word(typeof label === "string" ? phrase(label) : label), press);
    return html`<div class="choices">${items.map(choice)}</div>`;
  },
});
