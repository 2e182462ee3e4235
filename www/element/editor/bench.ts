/** The panel in which one kind of rule is drawn. Each gesture and each figure goes into the puzzle at once. */

import { html, nothing, svg, type TemplateResult } from "lit";
import type { Phrase } from "../../api/types.js";
import { placeOf } from "../../model/board.js";
import type { Command } from "../../model/model.js";
import { isSame } from "../../model/work.js";
import { button, icon, iconButton, keepFocus } from "../../ui/buttons.js";
import { actions, type Host, type MakePanel, type Panel } from "../panel.js";
import { type Picture, tints } from "../picture.js";
import { Brush } from "./brush.js";
import type { Draft } from "./draft.js";
import { commonButtons, following, isTravel } from "./shared.js";
import { REGIONS, type Subject } from "./subjects.js";
import { changing, type Gesture, picking, removing, type Sheet, type Tool } from "./tools/tool.js";

/** `back` leads to the list of rules. */
export function bench(host: Host, draft: Draft, subject: Subject, tool: Tool, back: MakePanel): Panel {
  const { store } = host;
  const { say, word } = host.language;
  const { typing } = subject;
  const brush = new Brush(host, draw);
  let readings = -1;
  let latest: Sheet;
  /** Those that have been typed since the rule was picked. The first takes the place of its number. */
  let typed: number[] = [];

  function sheet(): Sheet {
    if (readings !== draft.readings) {
      readings = draft.readings;
      typed = [];
      const fresh = { outline: store.model.shape, blank: subject.blank, rules: subject.read(draft) };
      latest = tool.next?.(fresh) ?? fresh;
    }
    return latest;
  }

  function take(next: Sheet, figures: number[] = []): void {
    if (draft.isStale) return;
    const whole = next.rules.filter(tool.isWhole);
    latest = { ...next, rules: next.rules.filter((rule) => rule === next.picked || whole.includes(rule)) };
    typed = figures;
    if (!isSame(whole, subject.read(draft))) draft.change(subject.write(draft, whole));
    host.update();
  }

  function draw(gesture: Gesture): void {
    take(tool.draw(sheet(), gesture));
  }

  /** Says whether the rule could take them. */
  function write(figures: number[], isDone: boolean): boolean {
    const { picked, outline, isOpen } = sheet();
    const rule = picked && typing?.withFigures(picked, figures, outline);
    if (rule) take({ ...changing(sheet(), rule), isOpen: isOpen === true && !isDone }, figures);
    return rule !== undefined;
  }

  function type(figure: number): void {
    if (!write([...typed, figure], true)) write([figure], true);
  }

  function backspace(): void {
    const { picked } = sheet();
    if (picked && typing) write(typing.figuresOf(picked).slice(0, -1), false);
  }

  const next = () => take(tool.next?.(sheet()) ?? picking(sheet(), undefined));
  const remove = () => take(removing(sheet()));

  /** Space is a tap, and an arrow with Shift a drag. */
  function press(command: Command): boolean {
    const { cursor } = store.model;
    if (command.type === "select") {
      if (command.how === "add" && command.cell !== cursor) draw({ cells: [cursor, command.cell] });
      store.dispatch({ type: "select", cell: command.cell });
    } else if (command.type === "skip") draw({ cells: [cursor] });
    else if (command.type === "figure") type(command.figure);
    else if (command.type === "digit") type(command.digit);
    else if (command.type === "blank") type(0);
    else if (command.type === "back") backspace();
    else if (command.type === "erase") remove();
    else if (command.type === "nextRow") next();
    else if (isTravel(command)) draft.travel(command);
    return true;
  }

  function picture(): Partial<Picture> {
    const { picked, isOpen, outline } = sheet();
    const own = picked ? [...picked.cells, ...picked.others] : [];
    const points = brush.cells.map((cell) => placeOf(cell, outline)).map(([row, column]) => [column + 0.5, row + 0.5]);
    return {
      showsLeeway: true,
      tints: tints([isOpen ? "target" : "other", own], ["target", brush.cells]),
      drawing: svg`<polyline class="dragged" points=${points.join(" ")} />`,
    };
  }

  function keys(): TemplateResult {
    const { picked } = sheet();
    const key = (face: unknown, label: string, onPress: () => void) =>
      html`<button class="key" part="key" tabindex="-1" data-repeats aria-label=${label} aria-disabled=${!picked} @click=${onPress}>${face}</button>`;
    const figures = typing?.keys(store.model.shape.symbols) ?? [];
    return html`<div class="figures" role="group" aria-label=${say("editor.number")} @mousedown=${keepFocus}
      .style=${`--_keys: ${Math.max(Math.ceil((figures.length + 1) / 2), 4)}`}>
      ${figures.map(([figure, face]) => key(face, face, () => type(figure)))}${key(icon("back"), say("keypad.back"), backspace)}
    </div>`;
  }

  function render(): TemplateResult {
    const { picked, rules } = sheet();
    const usualBoxes = () => take({ ...sheet(), rules: [], picked: undefined });
    const figures = picked && typing ? typing.figuresOf(picked).join("") : "";
    const hasRegions = subject === REGIONS && rules.length > 0;
    const spacer = html`<div class="spacer">${hasRegions ? button(say("editor.usualBoxes"), usualBoxes) : nothing}</div>`;
    return html`<p class="advice" aria-live="polite"><b>${word(subject.name)}${figures && ` ${figures}`}</b>
        ${say(tool.advice(sheet()), { size: store.model.shape.size })}</p>
      ${typing ? keys() : spacer}
      <div class="tools" @mousedown=${keepFocus}>${actions(
        button(say("editor.all"), () => host.open(back)),
        iconButton("add", say("editor.new"), next, picked !== undefined),
        iconButton("delete", say("editor.remove"), remove, picked !== undefined),
        commonButtons(host, draft),
      )}</div>`;
  }

  const title = (): Phrase => subject.name;
  return { ...following(host, draft), focusesGrid: true, title, press, picture, cover: () => brush.cover(), render };
}
