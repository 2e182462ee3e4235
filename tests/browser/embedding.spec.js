import {
  button,
  CLASSIC,
  cell,
  clipboardAfter,
  EMPTY,
  expect,
  expectGrid,
  HARD,
  paste,
  press,
  SCRIPT,
  SOLUTION,
  snippets,
  solver,
  status,
  test,
  UNSOLVABLE,
  violations,
} from "./support.js";

const [basic, scripted, frame] = snippets("docs/embedding.md", "html");
const [reserve, theme] = snippets("docs/embedding.md", "css");
const [policy] = snippets("docs/embedding.md", "text").map((text) => text.trim());
const WIDGET = `<sudoku-solver puzzle="${CLASSIC}"></sudoku-solver>`;

test("the docs' two tags work from another origin under the docs' policy, with no violation", async ({
  page,
  visitHost,
}) => {
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => console.log(event.violatedDirective)),
  );
  await visitHost(basic, policy);
  await press(page, "More", "Reveal one cell", "Solve");
  await expectGrid(page, SOLUTION);
  expect(page.workers()).toHaveLength(1);
  expect(complaints).toEqual([]);
});

test("where workers are forbidden, it still solves", async ({ page, visitHost }) => {
  await visitHost(basic, policy.replace(/worker-src.*/, "worker-src 'none'"));
  await press(page, "Solve");
  await expectGrid(page, SOLUTION);
  expect(page.workers()).toHaveLength(0);
});

test("a failed load shows a message", async ({ page, visitHost }) => {
  await visitHost(basic, policy.replace(" 'wasm-unsafe-eval'", ""));
  await expect(status(page)).toContainText("could not load");
  await visitHost(basic, "script-src 'none'");
  await expect(solver(page)).toHaveText(/\w/);
});

test("attributes, value, solve() and events", async ({ page, visitHost }) => {
  await visitHost(basic + scripted);
  await expect(page.locator("output")).toHaveText(`unique: ${SOLUTION}`);
  await page.evaluate(() => {
    window.changes = [];
    document.addEventListener("change", (event) => changes.push(event.detail.value));
  });
  const attempt = (element, text) => {
    element.value = text;
    return element.solve().catch((error) => `${error.name} ${error.code}`);
  };
  expect(await solver(page).evaluate(attempt, UNSOLVABLE)).toBe("SudokuError unsolvable");
  expect(await solver(page).evaluate(attempt, "12345678912")).toBe("SudokuError parse");
  expect(await solver(page).evaluate(attempt, CLASSIC.replaceAll(".", "0"))).toBe(SOLUTION);
  await solver(page).evaluate((element) => element.setAttribute("puzzle", ""));
  await cell(page, 0).click();
  await page.keyboard.type("4");
  await expect.poll(() => page.evaluate(() => changes)).toEqual([SOLUTION, `4${EMPTY.slice(1)}`]);
  await solver(page).evaluate((element) => Object.assign(element, { lang: "zh-CN", theme: "dark" }));
  await expect(button(page, "求解")).toBeVisible();
  await expect(page.locator(".widget")).toHaveCSS("background-color", "rgb(29, 29, 31)");
});

test("a solve() that is overtaken does not reveal the next puzzle", async ({ page, visitHost }) => {
  await visitHost(basic);
  const overtake = (element, puzzle) => {
    const solving = element.solve().catch((error) => error.name);
    element.value = puzzle;
    return solving;
  };
  await expect(status(page)).toHaveText("One solution.");
  expect(await solver(page).evaluate(overtake, HARD)).toBe("AbortError");
  await expectGrid(page, HARD);
});

test("a value set before the script has loaded is kept", async ({ page, visitHost }) => {
  await visitHost(
    `${SCRIPT}<sudoku-solver></sudoku-solver><script>document.querySelector("sudoku-solver").value = "${HARD}"</script>`,
  );
  await expectGrid(page, HARD);
});

test("it takes no focus, keys, address or storage", async ({ page, visitHost }) => {
  await visitHost(`${basic}<input autofocus>`);
  await expect(status(page)).toHaveText("One solution.");
  const address = page.url();
  await page.keyboard.type("12");
  await paste(page, HARD);
  await expect(page.locator("input")).toHaveValue(`12${HARD}`);
  await expectGrid(page, CLASSIC);
  await press(page, "Solve");
  await expectGrid(page, SOLUTION);
  expect(page.url()).toBe(address);
  expect(await page.context().storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
});

test("the host's CSS does not reach it, but its properties and parts do", async ({ page, visitHost }) => {
  await visitHost(basic);
  await expect(status(page)).toHaveText("One solution.");
  const before = await page.locator(".widget").screenshot();
  const hostile =
    "* { font: italic 30px/3 serif; color: red; letter-spacing: 5px; text-transform: uppercase; text-indent: 9px; white-space: pre } div, button, p { display: none !important }";
  await page.addStyleTag({ content: hostile });
  expect((await page.locator(".widget").screenshot()).equals(before)).toBe(true);
  await page.addStyleTag({ content: theme });
  await expect(button(page, "Solve")).toHaveCSS("background-color", "rgb(0, 105, 92)");
  await expect(cell(page, 0)).toHaveCSS("font-weight", "900");
});

for (const colorScheme of ["light", "dark"]) {
  test(`every text stays readable on the host's background, where the system is ${colorScheme}`, async ({
    page,
    visitHost,
  }) => {
    await page.emulateMedia({ colorScheme });
    await visitHost(`<body style="background: #203040">${SCRIPT}${WIDGET}`);
    await cell(page, 2).press("5");
    await cell(page, 3).press("6");
    for (const background of [
      "#fff",
      "#000",
      "#fdf6e3",
      "#777",
      "#c00",
      "oklch(0.7 0.1 200)",
      "#ffffff20",
      "transparent",
    ]) {
      await solver(page).evaluate(
        (element, value) => element.style.setProperty("--sudoku-background", value),
        background,
      );
      const unreadable = async () => (await violations(page)).filter((text) => text.startsWith("color-contrast"));
      await expect.poll(unreadable, { message: background }).toEqual([]);
    }
    await expect(button(page, "Hint")).toHaveCSS("color", "rgb(32, 48, 64)");
  });
}

test("the iframe takes the theme's properties, and only plain values", async ({ page, site }) => {
  const theme = { "--sudoku-accent": "#00695c", "--sudoku-background": "var(--none, url(icon-192.png))" };
  await page.goto(`${site}embed.html#theme=dark&${new URLSearchParams(theme)}`);
  await expect(button(page, "Solve")).toHaveCSS("background-color", "rgb(0, 105, 92)");
  await expect(button(page, "Solve")).toHaveCSS("color", "rgb(255, 255, 255)");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(29, 29, 31)");
  await page.goto(`${site}embed.html#--sudoku-background=ivory`);
  for (const part of ["body", ".widget"])
    await expect(page.locator(part)).toHaveCSS("background-color", "rgb(255, 255, 240)");
});

for (const width of [280, 375, 1000]) {
  test(`in ${width} px it fits the reserved space and keeps its size`, async ({ page, visitHost, assets }) => {
    await visitHost(`<style>${reserve}</style><div style="width: ${width}px">${WIDGET}</div>`);
    const reserved = await solver(page).boundingBox();
    await page.addScriptTag({ type: "module", url: `${assets.base}ninefold.js` });
    for (const name of ["More", "Copy", "Close", "Solve", "More", "Clear"]) {
      await press(page, name);
      expect(await solver(page).boundingBox()).toEqual(reserved);
      const overflow = (widget) => [widget.scrollWidth - widget.clientWidth, widget.scrollHeight - widget.clientHeight];
      expect(await page.locator(".widget").evaluate(overflow)).toEqual([0, 0]);
    }
  });
}

test("ten share one download and one worker, and survive a second script, a move and a removal", async ({
  page,
  visitHost,
  assets,
}) => {
  await visitHost(SCRIPT + SCRIPT.replace(".js", ".js?again") + WIDGET.repeat(10));
  const solveAll = () => Promise.all([...document.querySelectorAll("sudoku-solver")].map((element) => element.solve()));
  await expect(status(page)).toHaveText(Array(10).fill("One solution."));
  await page.evaluate(() => {
    const [first, second] = document.querySelectorAll("sudoku-solver");
    first.solve();
    first.remove();
    document.body.append(second);
  });
  expect(await page.evaluate(solveAll)).toEqual(Array(9).fill(SOLUTION));
  await cell(solver(page).last(), 0).click();
  await paste(page, HARD);
  await expectGrid(solver(page).last(), HARD);
  await expectGrid(solver(page).first(), SOLUTION);
  expect(assets.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  expect(page.workers()).toHaveLength(1);
});

test("the docs' iframe and both snippets of the Embed action work", async ({ page, visitHost, assets }) => {
  await page.goto(`${assets.base}#puzzle=${CLASSIC}`);
  await press(page, "Tools", "Embed");
  const script = await clipboardAfter(page, () => press(page, "Copy the script snippet"));
  const iframe = await page.getByLabel("With an iframe").inputValue();
  for (const snippet of [script, iframe, frame]) {
    await visitHost(snippet);
    const scope = snippet === script ? page : page.frameLocator("iframe");
    await expect(button(scope, "Solve")).toBeInViewport({ ratio: 1 });
    await press(scope, "Solve");
    await expectGrid(scope, SOLUTION);
    await press(scope, "Hide");
  }
});
