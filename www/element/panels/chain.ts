/** Cuts a chain into beats: one sentence each, with what it is about. */

import type { Candidate, Group } from "../../api/logic-types.js";
import type { Phrase, PhraseValue } from "../../api/types.js";
import type { Case, Link, VariantLink, VariantRefutation, VariantTruth } from "../../generated/types.js";
import { phrase } from "../../messages/index.js";
import { peersOf } from "../../model/grid.js";
import { cellName } from "../../ui/names.js";
import { cellsOfHouse, cellsOfStep, houseName, type Shown } from "./course.js";
import { includes, members } from "./pen.js";

export interface Beat {
  text: Phrase;
  /** How many inner chains it lies in. */
  depth: number;
  /** The candidates that are taken to be right so far, and those that this beat needs to be wrong. */
  right: Candidate[];
  wrong: Candidate[];
  /** The arrows that lead to this beat, and those before. */
  arrows: Link[];
  trail: Link[];
  /** Where it happens, and the cells of the house or the rule that it uses. */
  cells: readonly number[];
  area: readonly number[];
}

export interface Chain {
  conclusion: Phrase;
  beats: Beat[];
}

/** What is known at some point of a line. An inner one's suppositions end with it. */
interface Scope extends Pick<Beat, "right" | "trail" | "depth"> {
  /** What rules and inner chains have removed. */
  gone: Candidate[];
}

const START: Scope = { right: [], trail: [], depth: 0, gone: [] };

const groupOf = ({ cell, digit }: Candidate): Group => ({ digit, cells: [cell] });

export function chainOf(shown: Shown): Chain | undefined {
  const { phrase: words, proof } = shown.step;
  const { reason, removals = [] } = words.data as { reason?: Phrase; removals?: Phrase[] };
  const teller = new Teller(shown);
  if (proof?.kind === "cases") return { conclusion: words, beats: teller.cases(proof.cases) };
  if (proof?.kind === "refutation") {
    // A classic step spells out its whole chain, however long.
    const isSpelt = shown.step.technique.endsWith("forcing-chain");
    const conclusion = isSpelt ? phrase("chain.refuted", { ...reason?.data, removals }) : words;
    return { conclusion, beats: teller.refuting(proof, START) };
  }
  if (reason?.key.startsWith("step.eitherEnd")) return { conclusion: words, beats: teller.alternating(words) };
  if (reason?.key !== "step.chain") return undefined;
  const conclusion = phrase("chain.eitherEnd", { ...reason.data, removals });
  return { conclusion, beats: teller.alternating(phrase("chain.bothWays", { ...reason.data, removals })) };
}

class Teller {
  readonly #shown: Shown;

  constructor(shown: Shown) {
    this.#shown = shown;
  }

  /** Strong and weak links take turns, and each strong one has its truth in the proof. */
  alternating(ending: Phrase): Beat[] {
    const { links, proof, eliminations } = this.#shown.step;
    const truths = proof?.kind === "pattern" ? proof.truths : [];
    const start = links[0]?.from as Group;
    const end = links.at(-1)?.to as Group;
    const beat = (link: VariantLink, index: number): Beat => {
      const sofar = links.slice(0, index + 1);
      const truth = link.strong ? truths[index / 2] : link.by;
      const wrong = this.#claim(link.to, false);
      const credited = truth && "name" in truth ? phrase("step.byRule", { claims: wrong, rule: truth.name }) : wrong;
      const excluded = phrase("chain.excluded", { right: this.#claim(link.from, true), wrong: credited });
      return {
        text: link.strong && truth ? this.#forcedBy(truth, link.to) : excluded,
        depth: 0,
        right: sofar.flatMap(({ strong, to }) => (strong ? members(to) : [])),
        wrong: [...members(start), ...sofar.flatMap(({ strong, to }) => (strong ? [] : members(to)))],
        arrows: [link],
        trail: links.slice(0, index),
        cells: link.to.cells,
        area: truth ? this.#cellsOf(truth) : [],
      };
    };
    const still = { depth: 0, arrows: [], area: [] };
    const supposing = phrase("chain.suppose", { claim: this.#claim(start, false) });
    const ends = [start, end].flatMap(members);
    return [
      { ...still, text: supposing, right: [], wrong: members(start), trail: [], cells: start.cells },
      ...links.map(beat),
      { ...still, text: ending, right: ends, wrong: eliminations, trail: links, cells: ends.map(({ cell }) => cell) },
    ];
  }

  refuting(refutation: VariantRefutation, outer: Scope): Beat[] {
    const { assumed, broken } = refutation;
    const [beats, scope] = this.#following(refutation, outer);
    const text = phrase("chain.broken", { end: this.#emptied(broken), claim: this.#claim(groupOf(assumed), false) });
    return [...beats, this.#using(broken, scope, { text, cells: [assumed.cell] })];
  }

  cases(cases: Case[]): Beat[] {
    const { eliminations } = this.#shown.step;
    const claims = eliminations.map((each) => this.#claim(groupOf(each), false));
    return cases.flatMap((each, index) => {
      const [beats, scope] = this.#following(each, START);
      const text = phrase(index === cases.length - 1 ? "chain.lastCase" : "chain.case", { claims });
      const [cells, arrows] = [eliminations.map(({ cell }) => cell), this.#arrowsTo(eliminations, scope.right)];
      return [...beats, { ...scope, text, wrong: eliminations, arrows, cells, area: [] }];
    });
  }

  /** The beats from an assumption on, and what is known after them. */
  #following({ assumed, inferences }: Case, outer: Scope): [Beat[], Scope] {
    let scope = { ...outer, right: [...outer.right, assumed] };
    const claim = this.#claim(groupOf(assumed), true);
    const text = phrase(outer.depth > 0 ? "chain.supposeAlso" : "chain.suppose", { claim });
    const beats: Beat[] = [{ ...scope, text, wrong: [], arrows: [], cells: [assumed.cell], area: [] }];
    for (const inference of inferences) {
      if ("assumed" in inference) {
        beats.push(...this.refuting(inference, { ...scope, depth: scope.depth + 1 }));
        scope = { ...scope, gone: [...scope.gone, inference.assumed] };
      } else if ("removed" in inference) {
        const { removed, by } = inference;
        const cells = [...new Set(removed.map(({ cell }) => cell))];
        scope = { ...scope, gone: [...scope.gone, ...removed] };
        const beat = this.#using(by, scope, { text: this.#removedBy(by, removed), cells });
        beats.push({ ...beat, wrong: [...beat.wrong, ...removed] });
      } else {
        const { forced, by } = inference;
        const beat = this.#using(by, scope, { text: this.#forcedBy(by, groupOf(forced)), cells: [forced.cell] });
        const right = [...scope.right, forced];
        beats.push({ ...beat, right });
        const onward = beat.arrows.slice(-1).map((arrow) => ({ ...arrow, to: groupOf(forced) }));
        scope = { ...scope, right, trail: [...scope.trail, ...onward] };
      }
    }
    return [beats, scope];
  }

  /** A beat that shows what a truth has lost. */
  #using(truth: VariantTruth, scope: Scope, beat: Pick<Beat, "text" | "cells">): Beat {
    const isLost = (each: Candidate) => includes(scope.gone, each) || this.#rivalOf(each, scope.right) !== undefined;
    const wrong = this.#candidatesOf(truth).filter(isLost);
    // A rule may have lost many, and an arrow within a cell says nothing.
    const arrows = this.#arrowsTo(wrong, scope.right).filter(
      ({ from, to }) => !("name" in truth) || from.digit === to.digit,
    );
    return { ...scope, ...beat, wrong, arrows, area: this.#cellsOf(truth) };
  }

  #name(cell: number): PhraseValue {
    return cellName(cell, this.#shown.shape, cellsOfStep(this.#shown));
  }

  #claim({ digit, cells }: Group, isRight: boolean): Phrase {
    const names = cells.map((cell) => this.#name(cell));
    const [cell = ""] = names;
    if (cells.length === 1) return phrase(isRight ? "step.is" : "step.isNot", { cell, digit });
    if (isRight) return phrase("step.is", { cell: phrase("step.oneOf", { cells: names }), digit });
    return phrase("step.noneIs", { cells: names, digit });
  }

  #forcedBy(truth: VariantTruth, forced: Group): Phrase {
    const claim = this.#claim(forced, true);
    if ("name" in truth) return phrase("chain.byRule", { claims: claim, rule: truth.name });
    if ("cell" in truth) return phrase("chain.byCell", { claim });
    return phrase("chain.byHouse", { claim, house: houseName(this.#shown, truth.house) });
  }

  #removedBy(truth: VariantTruth, removed: Candidate[]): Phrase {
    const claims = [...new Set(removed.map(({ cell }) => cell))].map((cell) => {
      const digits = removed.filter((each) => each.cell === cell).map(({ digit }) => digit);
      const choice = phrase("step.choice", { digits: digits.sort((a, b) => a - b) });
      return phrase("step.areNot", { cells: [this.#name(cell)], choice });
    });
    if ("name" in truth) return phrase("chain.byRule", { claims, rule: truth.name });
    return phrase("chain.byLocked", { claims, house: "house" in truth ? houseName(this.#shown, truth.house) : "" });
  }

  #emptied(truth: VariantTruth): Phrase {
    if ("name" in truth) return phrase("step.noWay", { rule: truth.name });
    if ("cell" in truth) return phrase("step.noDigit", { cell: this.#name(truth.cell) });
    return phrase("step.noPlace", { digit: truth.digit, house: houseName(this.#shown, truth.house) });
  }

  #cellsOf(truth: VariantTruth): number[] {
    if ("cells" in truth) return truth.cells.filter((cell) => "rule" in truth || !this.#shown.scene.grid[cell]);
    return "cell" in truth ? [truth.cell] : cellsOfHouse(this.#shown, truth.house);
  }

  #candidatesOf(truth: VariantTruth): Candidate[] {
    const inCell = (cell: number) => this.#shown.scene.candidates[cell]?.map((digit) => ({ cell, digit })) ?? [];
    return this.#cellsOf(truth)
      .flatMap(inCell)
      .filter(({ digit }) => !("digit" in truth) || digit === truth.digit);
  }

  /** The right candidate that excludes this one. */
  #rivalOf(wrong: Candidate, right: Candidate[]): Candidate | undefined {
    const peers = peersOf(wrong.cell, this.#shown.shape);
    return right.find(({ cell, digit }) => (digit === wrong.digit ? peers.has(cell) : cell === wrong.cell));
  }

  /** One that a rule or an inner chain removed has no arrow. */
  #arrowsTo(wrong: Candidate[], right: Candidate[]): Link[] {
    return wrong.flatMap((to) => {
      const from = this.#rivalOf(to, right);
      return from ? [{ from: groupOf(from), to: groupOf(to), strong: true }] : [];
    });
  }
}
