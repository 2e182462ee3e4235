/** What a technique is about, in words that give no step away. */

import type { Step } from "../../api/logic-types.js";
import type { Phrase } from "../../api/types.js";
import { type Key, phrase } from "../../messages/index.js";

/** The first pattern that fits a technique's name gives its family's idea. */
const FAMILIES: [RegExp, Key][] = [
  [/full-house/, "idea.full-house"],
  [/hidden-single/, "idea.hidden-single"],
  [/naked-single/, "idea.naked-single"],
  [/pointing/, "idea.pointing"],
  [/claiming/, "idea.claiming"],
  [/naked/, "idea.naked"],
  [/hidden/, "idea.hidden"],
  [/finned|sashimi/, "idea.finned"],
  [/skyscraper|kite|turbot|empty-rectangle/, "idea.turbot"],
  [/x-wing|fish/, "idea.fish"],
  [/wing/, "idea.wing"],
  [/unique|bug/, "idea.uniqueness"],
  [/als/, "idea.als"],
  [/forcing/, "idea.forcing"],
];

export const ideaOf = ({ technique }: Step): Phrase =>
  phrase(FAMILIES.find(([names]) => names.test(technique))?.[1] ?? "idea.chain");
