/** Reading a picture in the element and on the page. How well it is read is for the tests in Rust. */

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import initVariants, * as variants from "../../lib/variants.js";
import { picture, rendered, turnedByExif } from "./pictures.js";
import {
  button,
  CLASSIC,
  cell,
  drop,
  EMPTY,
  enter,
  expect,
  expectGrid,
  expectTab,
  HARD,
  MISPRINT,
  PHONE,
  PRINTED,
  press,
  SOLUTION,
  snippets,
  solver,
  status,
  test,
  violations,
  visit,
  withCells,
} from "./support.js";

const BLANK_PAGE = { clues: EMPTY, hasLines: false };
const SMUDGED = { smudged: { 0: "6", 4: "2", 13: "4", 27: "3", 80: "0" } };

async function choose(page, { name, mimeType, buffer }, label = "Photo") {
  const chooser = page.waitForEvent("filechooser");
  await press(page, label);
  await (await chooser).setFiles({ name, mimeType, buffer });
}

async function review(page, site, options) {
  await visit(page, site);
  await choose(page, await picture(page, options));
  await expect(button(page, "Done")).toBeVisible();
}

/** What `open()` comes to. `form` is `Blob`, `ImageBitmap` or `ImageData`. */
const opened = (page, { buffer }, form = "Blob") =>
  solver(page).evaluate(
    async (element, [base64, form]) => {
      let source = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
      if (form !== "Blob") source = await createImageBitmap(source);
      if (form === "ImageData") {
        const pen = new OffscreenCanvas(source.width, source.height).getContext("2d");
        pen.drawImage(source, 0, 0);
        source = pen.getImageData(0, 0, source.width, source.height);
      }
      return element.open(source).then(
        (counts) => ({ ...counts, puzzle: element.puzzle }),
        ({ name, code, message }) => ({ name, code, message }),
      );
    },
    [buffer.toString("base64"), form],
  );

const saved = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":puzzle:")));
const ring = (page, n) => page.getByRole("button", { name: `Corner ${n},` });

async function dragRings(page, { corners, width, height }) {
  const box = await page.locator(".framing canvas").boundingBox();
  for (const [index, [x, y]] of corners.entries()) {
    await ring(page, index + 1).hover();
    await page.mouse.down();
    await page.mouse.move(box.x + (x / width) * box.width, box.y + (y / height) * box.height, { steps: 2 });
    await page.mouse.up();
  }
}

test("Photo reads a slanted picture in shadow, and Solve is one tap further", async ({ page, site }) => {
  await review(page, site, { turn: 9, shear: 0.08, isShaded: true, type: "image/jpeg" });
  await expectGrid(page, CLASSIC);
  await expect(status(page)).toContainText("One solution.");
  expect(page.url()).toContain(CLASSIC.replaceAll(".", "0"));
  const input = solver(page).locator("input[type=file]");
  expect([await input.getAttribute("accept"), await input.getAttribute("capture")]).toEqual(["image/*", null]);
  await press(page, "Done", "Solve");
  await expectGrid(page, SOLUTION);
  await expect(page.locator("canvas")).toHaveCount(0);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("Camera asks for the camera itself, and Photo for any picture", async ({ page, site }) => {
    const capture = () => solver(page).locator("input[type=file]").getAttribute("capture");
    await visit(page, site);
    await choose(page, await picture(page), "Camera");
    await expectGrid(page, CLASSIC);
    expect(await capture()).toBe("environment");
    await press(page, "Done", "More");
    await Promise.all([page.waitForEvent("filechooser"), press(page, "Photo")]);
    expect(await capture()).toBeNull();
  });
});

test("the same file can be picked again, from More", async ({ page, site }, info) => {
  await visit(page, site);
  const path = info.outputPath("picture.png");
  writeFileSync(path, (await picture(page)).buffer);
  await press(page, "Photo");
  await page.locator("input[type=file]").setInputFiles(path);
  await press(page, "Done");
  await enter(page, HARD);
  await press(page, "More", "Photo");
  await page.locator("input[type=file]").setInputFiles(path);
  await expectGrid(page, CLASSIC);
});

test("a double click on Photo asks once", async ({ page, site }) => {
  await visit(page, site);
  await solver(page).evaluate(({ shadowRoot }) => {
    window.asked = 0;
    shadowRoot.addEventListener("click", ({ target }) => (window.asked += target.matches("input")));
  });
  await button(page, "Photo").dblclick();
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("a player's digits arrive as theirs, and Check finds their mistake", async ({ page, site }) => {
  const entries = withCells(EMPTY, { 2: "1", 3: "6", 10: "7", 11: "2", 40: "5", 78: "1" });
  await review(page, site, { entries });
  await expect(solver(page)).toHaveJSProperty("puzzle", CLASSIC);
  await press(page, "Done");
  await expectTab(page, "My digits");
  await press(page, "More", "Check my digits");
  await expect(cell(page, 2)).toHaveAccessibleName("Row 1, column 3, 1, your digit, wrong");
});

test("a picture can be dropped under any name, or pasted", async ({ page, site }) => {
  await visit(page, site);
  await drop(page, "puzzle.txt", (await picture(page, { type: "image/webp" })).buffer);
  await expectGrid(page, CLASSIC);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(
    (bytes) => {
      const image = new Blob([Uint8Array.from(bytes)], { type: "image/png" });
      return navigator.clipboard.write([new ClipboardItem({ "image/png": image })]);
    },
    [...(await picture(page, { clues: PRINTED })).buffer],
  );
  await page.keyboard.press("ControlOrMeta+v");
  await expectGrid(page, PRINTED);
  await expect(button(page, "Done")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Done")).toHaveCount(0);
  await expectGrid(page, PRINTED);
  await page.goBack();
  await expectGrid(page, CLASSIC);
});

test("open() takes an image in any form, and resolves when the puzzle is in the grid", async ({ page, site }) => {
  await visit(page, site);
  for (const [form, clues] of Object.entries({ Blob: CLASSIC, ImageBitmap: PRINTED, ImageData: CLASSIC })) {
    expect(await opened(page, await picture(page, { clues }), form)).toEqual({ puzzles: 1, faults: 0, puzzle: clues });
  }
  expect(await solver(page).evaluate((element) => element.solve())).toBe(SOLUTION);
  await expect(button(page, "Hide")).toBeVisible();
});

test("a picture is shown the way up that its EXIF says", async ({ page, site }) => {
  await visit(page, site);
  await choose(page, turnedByExif(await picture(page, { turn: -90, type: "image/jpeg" })));
  await expectGrid(page, CLASSIC);
  await press(page, "Corners");
  await expect(page.locator(".framing canvas")).toHaveJSProperty("width", 600);
});

test("a damaged, huge or unsupported image is refused, and the grid stays", async ({ page, site }) => {
  await visit(page, `${site}#puzzle=${PRINTED}`);
  const [png, jpeg, webp] = await Promise.all(
    ["png", "jpeg", "webp"].map(async (type) => (await picture(page, { type: `image/${type}` })).buffer),
  );
  const patched = (bytes, at, hex) => Buffer.from(bytes).fill(hex, at, at + hex.length / 2, "hex");
  const heic = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic");
  for (const [buffer, code, words] of [
    [png.subarray(0, 12), "parse", "damaged"],
    [jpeg.subarray(0, 100), "parse", "damaged"],
    [heic, "parse", "JPEG or PNG"],
    [patched(png, 16, "0000753000004e20"), "too-large", "30000×20000"],
    [patched(jpeg, jpeg.indexOf("ffc0", 0, "hex") + 5, "4e207530"), "too-large", "30000×20000"],
    [patched(webp, 24, "2f75001f4e00"), "too-large", "30000×20000"],
    [Buffer.from("GIF89a\x30\x75\x20\x4e"), "too-large", "30000×20000"],
  ]) {
    expect(await opened(page, { buffer })).toEqual({
      name: "SudokuError",
      code,
      message: expect.stringContaining(words),
    });
    await expect(status(page)).toContainText(words);
  }
  await drop(page, "huge.png", patched(png, 16, "00004e2000004e20"));
  await expect(status(page)).toContainText("20000×20000");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectGrid(page, PRINTED);
});

test("reading can be cancelled, and a second picture takes the first one's place", async ({ page, site }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/photo_bg/, (route) => released.then(() => route.continue()));
  await visit(page, site);
  await choose(page, await picture(page));
  await expect(status(page)).toHaveText("Reading…");
  await press(page, "Cancel");
  await expect(status(page)).toHaveText("Type or paste a puzzle.");
  await drop(page, "first.png", (await picture(page)).buffer);
  await drop(page, "second.png", (await picture(page, { clues: PRINTED })).buffer);
  await expect(button(page, "Cancel")).toBeVisible();
  release();
  await expectGrid(page, PRINTED);
  expect(await saved(page)).toHaveLength(1);
});

test("a picture that is slow to arrive does not take the place of a later one", async ({ page, site }) => {
  await visit(page, site);
  await page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    const held = new Promise((resolve) => (window.release = resolve));
    Blob.prototype.arrayBuffer = function () {
      Blob.prototype.arrayBuffer = arrayBuffer;
      window.arrived = held.then(() => this.arrayBuffer());
      return window.arrived;
    };
  });
  await drop(page, "first.png", (await picture(page)).buffer);
  await page.waitForFunction(() => "arrived" in window);
  await drop(page, "second.png", (await picture(page, { clues: PRINTED })).buffer);
  await expectGrid(page, PRINTED);
  const isReading = await page.evaluate(async () => {
    window.release();
    await window.arrived;
    await new Promise((resolve) => setTimeout(resolve));
    return document.querySelector("sudoku-solver").shadowRoot.textContent.includes("Reading…");
  });
  expect(isReading).toBe(false);
  await expectGrid(page, PRINTED);
});

test("doubts are marked in the grid and the picture, and can be stepped through and settled", async ({
  page,
  site,
}) => {
  await review(page, site, SMUDGED);
  const marks = page.locator(".board .doubted");
  const count = await marks.count();
  expect(count).toBeGreaterThan(1);
  await expect(page.locator(".review .doubted")).toHaveCount(count);
  await expect(marks.first().locator("text")).toHaveCSS("font-size", "0.36px");
  await expect(page.getByRole("gridcell", { name: "in doubt" }).first()).toBeVisible();
  await expect(status(page)).toContainText(`Doubt 1 of ${count}`);
  await page.keyboard.press(CLASSIC[await solver(page).evaluate(({ state }) => state.cursor)]);
  await expect(marks).toHaveCount(count - 1);
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText(`Doubt 1 of ${count - 1}`);
  await press(page, "Looks right");
  await expect(marks).toHaveCount(count - 2);
});

test("doubts outlast the review and a reload, and the picture lasts as long as the page", async ({ page, site }) => {
  await review(page, site, SMUDGED);
  const doubted = page.getByRole("gridcell", { name: "in doubt" });
  const { length } = await solver(page).evaluate(({ state }) => state.doubts);
  await press(page, "Corners", "Close", "More", "Back to the picture");
  await expect(page.locator(".review canvas")).toBeVisible();
  await page.reload();
  await press(page, `Check ${length} cells`);
  await expect(page.locator("canvas")).toHaveCount(0);
  for (let left = length; left > 0; left--) await press(page, "Looks right");
  await expect(doubted).toHaveCount(0);
  expect(await solver(page).evaluate(({ state }) => state.doubts)).toBeUndefined();
});

test("a killer is read as one, and a sum is mended over the picture", async ({ page, site }) => {
  await initVariants();
  const [killer] = variants.generate({ variant: "killer", level: "easy", seed: 1 });
  const cagesIn = (text) => JSON.parse(text).killercage;
  const shown = async () => cagesIn(await solver(page).evaluate(({ puzzle }) => puzzle));
  await visit(page, site);
  await choose(page, await rendered(page, variants.draw(killer.puzzle)));
  await expect(status(page)).toContainText("One solution.");
  expect(await shown()).toEqual(cagesIn(killer.puzzle));
  await press(page, "Rules", "killer cage");
  await expect(page.locator(".tracing canvas")).toBeVisible();
  await cell(page, 0).focus();
  await page.keyboard.type(" 44");
  await expect.poll(shown).toContainEqual({ ...cagesIn(killer.puzzle)[0], value: "44" });
  await press(page, "All rules", "Done", "Corners", "Read");
  await expect(page.locator(".review canvas")).toBeVisible();
  expect(await shown()).toContainEqual({ ...cagesIn(killer.puzzle)[0], value: "44" });
  expect(await saved(page)).toHaveLength(1);
});

test("a 16×16 is mended with numbers of two figures", async ({ page, site }) => {
  await initVariants();
  const [large] = variants.generate({ size: 16, level: "easy", seed: 1 });
  await visit(page, site);
  await choose(page, await rendered(page, variants.draw(large.puzzle)));
  await expect(status(page)).toContainText("Read as 16×16.");
  await cell(page, 0).click();
  await page.keyboard.type("12");
  await expect.poll(() => solver(page).evaluate(({ value }) => value[0])).toBe("C");
});

test("the review takes no digit that the grid lacks", async ({ page, site }) => {
  await initVariants();
  const [small] = variants.generate({ size: 6, level: "easy", seed: 1 });
  await visit(page, site);
  await choose(page, await rendered(page, variants.draw(small.puzzle)));
  await expect(status(page)).toContainText("Read as 6×6.");
  await cell(page, 0).click();
  await page.keyboard.type("37");
  await expect(cell(page, 0)).toHaveText("3");
});

test("markings that were not read take the verdict's place, until the person says that they are no rules", async ({
  page,
  site,
}) => {
  await review(page, site, { clues: MISPRINT, hasStripes: true });
  await expect(status(page)).toContainText("markings that were not read");
  await press(page, "Done");
  await expect(status(page)).toContainText("not check it");
  await press(page, "More", "Back to the picture", "Rules", "No other rules", "Done");
  await expect(status(page)).toContainText("solution");
});

test("a reading that is discarded or taken again leaves nothing in My puzzles, and no time passes", async ({
  page,
  site,
}) => {
  await page.clock.install();
  await review(page, site, { entries: withCells(EMPTY, { 2: "4", 3: "6", 10: "7" }) });
  await cell(page, 11).click();
  await page.clock.fastForward(60_000);
  await press(page, "2", "Corners");
  expect(await solver(page).evaluate(({ state }) => state.seconds)).toBe(0);
  await choose(page, await picture(page, { clues: PRINTED }), "Another photo");
  await expectGrid(page, PRINTED);
  expect(await saved(page)).toHaveLength(1);
  await press(page, "Discard this reading");
  await expectGrid(page, EMPTY);
  expect(await saved(page)).toHaveLength(0);
});

test("an image that is pasted with its address is read", async ({ page, site }) => {
  await visit(page, site);
  await page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "https://example.org/puzzle.png");
      clipboardData.items.add(new File([Uint8Array.from(bytes)], "image.png", { type: "image/png" }));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    },
    [...(await picture(page)).buffer],
  );
  await expectGrid(page, CLASSIC);
});

test("mending by keyboard moves the verdict, makes no copies and spares the earlier puzzle", async ({ page, site }) => {
  await visit(page, `${site}#puzzle=${PRINTED}`);
  await page.keyboard.press("8");
  await drop(page, "picture.png", (await picture(page)).buffer);
  await expect(button(page, "Done")).toBeFocused();
  await cell(page, 0).click();
  await page.keyboard.press("3");
  await expect(status(page)).toContainText("No solution");
  await page.keyboard.type("5m");
  await expect(cell(page, 0)).toHaveAccessibleName("Row 1, column 1, 5, your digit");
  for (const key of ["m", "ArrowRight", "Delete", "Control+z"]) await page.keyboard.press(key);
  await expect(solver(page)).toHaveJSProperty("puzzle", CLASSIC);
  await expect(status(page)).toContainText("One solution.");
  expect(await saved(page)).toHaveLength(2);
  await press(page, "Done");
  await page.goBack();
  await expectGrid(page, withCells(PRINTED, { 0: "8" }));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a cell is mended and swapped by touch, and nothing changes its size", async ({ page, site }) => {
    await visit(page, site);
    const size = await solver(page).boundingBox();
    await choose(page, await picture(page));
    await button(page, "Show the picture over the grid").tap();
    await expect(page.locator(".board canvas")).toBeVisible();
    await cell(page, 2).tap();
    await button(page, "4").tap();
    await expect(cell(page, 2)).toHaveAccessibleName("Row 1, column 3, 4, your digit");
    await button(page, "Clue").tap();
    await expect(cell(page, 2)).toHaveAccessibleName("Row 1, column 3, 4, clue");
    await expect(button(page, "Done")).toBeInViewport({ ratio: 1 });
    expect(await solver(page).boundingBox()).toEqual(size);
    await page.reload();
    await expectGrid(page, withCells(CLASSIC, { 2: "4" }));
  });

  test("a finger drags a corner", async ({ page, site }) => {
    await visit(page, site);
    await choose(page, await picture(page, BLANK_PAGE));
    const { x, y } = await ring(page, 1).boundingBox();
    const { width } = await page.locator(".framing canvas").boundingBox();
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    await touch("touchMove", { x: x + width / 5, y });
    await touch("touchEnd");
    await expect(ring(page, 1)).toHaveAccessibleName(/35% across and 15% down/);
  });
});

test("with no grid, it gives advice and corners to move, and the puzzle stays", async ({ page, site }) => {
  await visit(page, `${site}#puzzle=${PRINTED}`);
  expect(await opened(page, await picture(page, BLANK_PAGE))).toMatchObject({ name: "SudokuError", code: "no-grid" });
  await expect(page.getByText("from straight above")).toBeVisible();
  await ring(page, 3).focus();
  for (const key of ["ArrowLeft", "Shift+ArrowDown", "7"]) await page.keyboard.press(key);
  await expect(ring(page, 3)).toHaveAccessibleName(/84% across and 90% down/);
  await press(page, "Read");
  await expect(status(page)).toHaveText("No grid found between those corners.");
  await press(page, "Close");
  await expectGrid(page, PRINTED);
});

test("a puzzle with no lines is read between the corners that are dragged", async ({ page, site }) => {
  await visit(page, site);
  const file = await picture(page, { hasLines: false, turn: 4 });
  await choose(page, file);
  await dragRings(page, file);
  await press(page, "Read");
  await expectGrid(page, CLASSIC);
  await expect(button(page, "Done")).toBeVisible();
});

test("reading again from the review replaces the first reading, and keeps what was mended", async ({ page, site }) => {
  await review(page, site);
  await cell(page, 2).click();
  await press(page, "4", "Corners", "Back");
  await expectGrid(page, withCells(CLASSIC, { 2: "4" }));
  await press(page, "Corners", "Read");
  await expect(page.locator(".review canvas")).toBeVisible();
  await expectGrid(page, withCells(CLASSIC, { 2: "4" }));
  expect(await saved(page)).toHaveLength(1);
});

test("axe finds nothing in the review or the corners, in either theme", async ({ page, site }) => {
  await review(page, site, SMUDGED);
  for (const next of ["Show the picture over the grid", "Corners", "Close"]) {
    await expect(button(page, next)).toBeVisible();
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await violations(page), colorScheme).toEqual([]);
    }
    await press(page, next);
  }
});

for (const hasWorkers of [true, false]) {
  test(`the widget reads under the docs' policy, ${hasWorkers ? "with" : "without"} workers`, async ({
    page,
    visitHost,
  }) => {
    const policy = snippets("docs/embedding.md", "text")[0].trim();
    const refused = [];
    page.on("console", (message) => refused.push(message.text()));
    const [tags] = snippets("docs/embedding.md", "html");
    await visitHost(tags, hasWorkers ? policy : policy.replace(/worker-src.*/, "worker-src 'none'"));
    await press(page, "More");
    await choose(page, await picture(page, { clues: PRINTED }));
    await press(page, "Corners");
    await expect(ring(page, 1)).toHaveCSS("position", "absolute");
    await press(page, "Read", "Done");
    await expectGrid(page, PRINTED);
    expect(refused.filter((text) => hasWorkers || !text.includes("worker"))).toEqual([]);
  });
}

test("ninefold.html reads a picture from a disk", async ({ page }) => {
  await review(page, pathToFileURL("dist/ninefold.html").href);
  await expectGrid(page, CLASSIC);
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("an image that is shared to the page is read offline, and kept nowhere", async ({ page, start }) => {
    const server = await start({ "/app/": "dist" });
    await page.goto(`${server.url}/app/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const { share_target: target } = await (await page.request.get(`${server.url}/app/manifest.webmanifest`)).json();
    const cached = () =>
      page.evaluate(async () => {
        const keys = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
        return keys.flat().length;
      });
    const before = await cached();
    await server.close();

    // This is the request that the system makes for a share.
    await page.evaluate(({ action, method, enctype, params }) => {
      const form = Object.assign(document.createElement("form"), { action, method, enctype });
      form.append(Object.assign(document.createElement("input"), { type: "file", name: params.files[0].name }));
      document.body.append(form);
    }, target);
    const { name, mimeType, buffer } = await picture(page);
    await page.locator("form input").setInputFiles({ name, mimeType, buffer });
    await page.locator("form").evaluate((form) => form.submit());
    await expect(button(page, "Done")).toBeVisible();
    await expectGrid(page, CLASSIC);
    expect([new URL(page.url()).search, await cached()]).toEqual(["", before]);

    await page.goto(`${server.url}/app/?shared=forgotten`);
    await expect(page.getByRole("alert")).toContainText("did not arrive");
  });
});
