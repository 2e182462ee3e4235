/** A new game: that of a day, or one of a kind and a level. */

import { html } from "lit";
import type { Level } from "../../api/logic-types.js";
import { KINDS, type Kind, kindName, levelsOf, maker, type Recipe, recipeName } from "../../engine/make-kind.js";
import { LEVELS } from "../../engine/make-puzzle.js";
import { phrase } from "../../messages/index.js";
import { upTo } from "../../model/board.js";
import { gameOf } from "../../model/model.js";
import { button, iconButton } from "../../ui/buttons.js";
import { dateOf, openDay, today } from "../daily.js";
import { actions, type MakePanel, section } from "../panel.js";
import { busy } from "./busy.js";

const DAYS_SHOWN = 4;

/** Whoever has played a killer is likely to want another. The classic kind is none. */
let lastKind: Kind | undefined;

const making =
  (recipe: Recipe): MakePanel =>
  (host) =>
    busy(host, "new.working", async (report) => {
      const make = maker(recipe, host.signal, (attempts) => report(host.language.say("new.attempts", { attempts })));
      host.opener.show(gameOf(await make()), "player");
      host.store.tell(phrase("notice.new", { level: recipeName(recipe) }), "plain", host.store.notes);
      return undefined;
    });

export const chooser: MakePanel = (host) => {
  const { say, word, tag } = host.language;
  const dayNames = new Intl.DateTimeFormat(tag, { day: "numeric", month: "short", timeZone: "UTC" });
  const yesterday = today(host) - 1;
  let latestShown = yesterday;

  function play(date?: string): void {
    host.close();
    openDay(host, date);
  }

  function turn(days: number): void {
    latestShown += days;
    host.update();
  }

  function days() {
    const dates = upTo(DAYS_SHOWN).map((at) => dateOf(latestShown - DAYS_SHOWN + 1 + at));
    return html`${actions(button(say("action.daily"), play, "hint"))}
      <div class="actions days">
        ${iconButton("previous", say("new.earlier"), () => turn(-DAYS_SHOWN))}
        ${dates.map((date) => button(dayNames.format(new Date(date)), () => play(date)))}
        ${iconButton("next", say("new.later"), () => turn(DAYS_SHOWN), latestShown < yesterday)}
      </div>`;
  }

  function kindButton(kind: Kind | undefined) {
    const choose = () => {
      lastKind = kind;
      host.update();
    };
    return html`<button part="button" aria-pressed=${kind === lastKind} @click=${choose}>${word(kindName(kind))}</button>`;
  }

  function levelButton(level: Level) {
    const isOffered = levelsOf(lastKind).includes(level);
    const make = () => isOffered && host.open(making({ level, kind: lastKind }));
    return html`<button part="button" aria-disabled=${!isOffered} @click=${make}>${say(`level.${level}`)}</button>`;
  }

  return {
    isTall: true,
    title: () => phrase("action.new"),
    render: () => html`<div class="sections chooser">
      ${section(say("new.daily"), days())}
      ${section(say("new.kind"), html`<div class="chips">${[undefined, ...KINDS].map(kindButton)}</div>`)}
      ${section(say("new.level"), html`<div class="chips levels">${LEVELS.map(levelButton)}</div>`)}
    </div>`,
  };
};
