/** Runs `measure.js` in Node and in Chromium, on the sets that the native benchmark left in a folder. */

import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { serve } from "../tests/browser/server.js";
import { measure } from "./measure.js";

const scratch = process.argv[2];
const sets = readdirSync(`${scratch}/sets`).sort();

const urls = { lib: pathToFileURL("lib").href, scratch: pathToFileURL(scratch).href };
console.log(await measure(`Node ${process.versions.node}`, sets, urls, (url) => readFile(new URL(url))));

const server = await serve(
  { "/lib/": "lib", "/scratch/": scratch, "/bench/": "bench" },
  { pages: { "/": "<title>Bench</title>" } },
);
const browser = await chromium.launch({ executablePath: process.env.NINEFOLD_CHROMIUM });
try {
  const page = await browser.newPage();
  await page.goto(server.url);
  const inPage = async ([name, sets]) => {
    const { measure } = await import("/bench/measure.js");
    return measure(name, sets, { lib: "/lib", scratch: "/scratch" }, async (url) => (await fetch(url)).arrayBuffer());
  };
  console.log(await page.evaluate(inPage, [`Chromium ${browser.version().split(".")[0]}`, sets]));
} finally {
  await browser.close();
  await server.close();
}
