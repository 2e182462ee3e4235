/** Plugins that print how much the site and the package make a browser fetch, gzipped, and fail the build past a budget. */

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const FIRST_LOAD_BUDGET = 90_000;
const PHOTO_BUDGET = 455_000;
const MODULE_BUDGETS = { quick: 22_000, core: 356_000, logic: 367_000, variants: 762_000, photo: 415_000 };
const SOLVE_BUDGET = 45_000;

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

function measures(dir, bundle) {
  const files = Object.values(bundle);
  const size = (name) => gzipSync(readFileSync(`${dir}/${name}`)).length;
  const needs = (chunk) => [
    chunk.fileName,
    ...chunk.viteMetadata.importedCss,
    ...chunk.imports.flatMap((name) => needs(bundle[name])),
  ];
  const holding = (ending) => files.filter((file) => file.moduleIds?.some((id) => id.endsWith(ending)));
  return {
    needs,
    holding,
    page: files.filter((file) => file.isEntry && file.name === "index").flatMap(needs),
    named: (pattern) => Object.keys(bundle).filter((name) => pattern.test(name)),
    total: (names) => [...new Set(names)].reduce((sum, name) => sum + size(name), 0),
    /** Of the catalogues' parts that are files of their own. */
    largestCatalogue: (part) =>
      Math.max(
        ...files.filter((file) => file.facadeModuleId?.endsWith(`.json?${part}`)).map((file) => size(file.fileName)),
      ),
  };
}

function report(plugin, line, bytes, budget) {
  if (bytes > budget && !process.env.NINEFOLD_DRAFT)
    plugin.error(`${line}, which is over the budget of ${kilobytes(budget)}`);
  console.log(line);
}

/** What the page fetches up to its first answer, in its largest language. */
export const reportFirstLoad = () => ({
  name: "report-first-load",
  writeBundle({ dir }, bundle) {
    const { page, named, total, largestCatalogue } = measures(dir, bundle);
    const english = total(["index.html", ...page, ...named(/quick_bg.*wasm$|\.svg$/)]);
    const most = english + largestCatalogue("first");
    const line = `Up to the first answer: ${kilobytes(english)} gzipped in English, at most ${kilobytes(most)} in another language`;
    report(this, line, most, FIRST_LOAD_BUDGET);
  },
});

/** The most that reading a picture adds to that: with the panels' messages, and where workers are forbidden. */
export const reportPhotoLoad = () => ({
  name: "report-photo-load",
  writeBundle({ dir }, bundle) {
    const { needs, holding, page, named, total, largestCatalogue } = measures(dir, bundle);
    const chunks = ["element/photo/index.ts", "engine/photo.ts", "engine/photo.service.ts"].flatMap(holding);
    if (chunks.some(({ fileName }) => page.includes(fileName))) this.error("The photo reader is in the first load");
    const scripts = chunks.flatMap(needs).filter((name) => !page.includes(name));
    const most = total([...scripts, ...named(/photo_bg.*wasm$/)]) + largestCatalogue("rest");
    report(this, `To read a picture: at most ${kilobytes(most)} gzipped more`, most, PHOTO_BUDGET);
  },
});

/** Each module of the package, and `ninefold/solve` with all that it imports. */
export const reportModules = () => ({
  name: "report-modules",
  writeBundle({ dir }, bundle) {
    const { needs, total } = measures(dir, bundle);
    const weigh = (name, bytes, budget) => report(this, `${name}: ${kilobytes(bytes)} gzipped`, bytes, budget);
    weigh("ninefold/solve", total(needs(bundle["solve.js"])), SOLVE_BUDGET);
    for (const [name, budget] of Object.entries(MODULE_BUDGETS)) weigh(name, total([`${name}_bg.wasm`]), budget);
  },
});
