/**
 * The lessons. Each row of `examples.tsv` has a technique, its topic, what to practise on, and a puzzle that needs it.
 * The words are the catalogues', and the manual takes both from here.
 */

import type { Level } from "../../api/logic-types.js";
import type { Recipe } from "../../engine/make-kind.js";
import type { VariantName } from "../../generated/types.js";
import type { Key } from "../../messages/index.js";
import table from "./examples.tsv?raw";

export interface Lesson {
  readonly technique: string;
  readonly topic: Key;
  /** There is none if puzzles that need it cannot be made, or take too long to find. */
  readonly recipe: Recipe | undefined;
  readonly example: string;
}

function recipeOf(technique: string, practice: string): Recipe | undefined {
  if (practice === "classic") return { technique };
  const [variant, level] = practice.split(" ");
  return level ? { level: level as Level, kind: { variant: variant as VariantName } } : undefined;
}

export const LESSONS: Lesson[] = table
  .trim()
  .split("\n")
  .map((row) => {
    const [technique = "", topic = "", practice = "", example = ""] = row.trim().split("\t");
    return { technique, topic: `learn.${topic}` as Key, recipe: recipeOf(technique, practice), example };
  });

/** A direct or a nested form that has none of its own shares that of the plain one. */
export const lessonOn = (name: string): Lesson | undefined =>
  LESSONS.find(({ technique }) => technique === name) ??
  LESSONS.find(({ technique }) => name.endsWith(`-${technique}`));
