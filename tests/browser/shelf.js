/** What the tests of saved work share. */

import { expect, press, value } from "./support.js";

export const items = (page) => page.getByRole("dialog").getByRole("listitem");
export const linkTo = (site, puzzle) => `${site}#puzzle=${puzzle.replaceAll(".", "0")}`;

/** The grids in My puzzles, each opened as a person would. */
export async function savedGrids(page) {
  const grids = [];
  for (let count = 1; grids.length < count; ) {
    await press(page, "My puzzles");
    await expect(page.getByRole("dialog")).toBeVisible();
    count = await items(page).count();
    if (count === 0) await press(page, "Close");
    else {
      await items(page).nth(grids.length).getByRole("button").first().click();
      grids.push(await value(page));
    }
  }
  return grids;
}

/** Leaves the page, so that it saves nothing over these values, and comes back to them. */
export async function reopenWith(page, local, session = {}) {
  const address = page.url().split("#")[0];
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "<p>" }), { times: 1 });
  await page.goto(`${address}blank`);
  await page.evaluate(
    ([local, session]) => {
      Object.assign(localStorage, local);
      Object.assign(sessionStorage, session);
    },
    [local, session],
  );
  await page.goto(address);
}
