/** The package's `ninefold/photo`. */

import init, * as photo from "../../lib/photo.js";
import { picture } from "./pictures.js";
import { CLASSIC, EMPTY, expect, test } from "./support.js";

test("scan() reads an ImageData", async ({ page, start }) => {
  await page.goto((await start({ "/lib/": "lib" }, { pages: { "/": "<!doctype html>" } })).url);
  const { buffer, corners } = await picture(page, { turn: 187 });
  const scanned = await page.evaluate(
    async (bytes) => {
      const { default: init, scan } = await import("/lib/photo.js");
      await init();
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      pen.drawImage(bitmap, 0, 0);
      return scan(pen.getImageData(0, 0, bitmap.width, bitmap.height));
    },
    [...buffer],
  );
  expect(scanned).toEqual({
    puzzle: CLASSIC,
    entries: EMPTY,
    doubts: expect.any(Array),
    corners: corners.map((corner) => corner.map((pixels) => expect.closeTo(pixels, -1))),
    verdict: "unique",
    warnings: [],
  });
});

test("scan() gives an error for a picture that it cannot read, and throws for what is no picture", async () => {
  const { scan } = photo;
  const data = new Uint8Array(40_000);
  expect(Object.keys(photo).sort()).toEqual(["default", "scan"]);
  expect(() => scan({ data, width: 100, height: 100 })).toThrow('init() that "ninefold/photo"');
  await init();
  expect(scan({ data, width: 100, height: 100 })).toEqual({
    error: { code: "no-grid", message: expect.stringContaining("no Sudoku"), phrase: expect.any(Object) },
  });
  expect(scan({ data, width: 10_000, height: 1 }).error.code).toBe("no-grid");
  for (const width of [1_000_000, 2 ** 32 + 100])
    expect(scan({ data, width, height: 100 }).error.code).toBe("too-large");
  for (const wrong of [undefined, "a.png", { data: [...data], width: 100, height: 100 }, { data, width: 100 }]) {
    expect(() => scan(wrong)).toThrow(TypeError);
  }
  for (const width of [0, -100, 1.5, Number.NaN, 99])
    expect(() => scan({ data, width, height: 100 })).toThrow(RangeError);
});
