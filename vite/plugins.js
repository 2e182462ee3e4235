import { readFileSync } from "node:fs";
import { basename } from "node:path";

/** In the source, a page whose script does not run says how to build it. Once built, it needs other advice. */
export const builtFallback = () => ({
  name: "built-fallback",
  transformIndexHtml(html) {
    const advice = JSON.parse(readFileSync("www/messages/en.json", "utf8"))["page.noScript"];
    return html.replace(/(<p class="fallback">).*?(<\/p>)/s, `$1${advice}$2`);
  },
});

/** The messages that the first screen can show. The rest load with the first panel, view, text or variant. */
const FIRST_MESSAGES = [
  /^(action|cell|colour|grid|house|keypad|level|list|mode|status|theme|tint)\./,
  /^error\.(attempts|attemptsWithClues|conflict|date|onLine|unknownName|unsolvable)$/,
  /^read\.(state|tooLarge|memory)$/,
  // All but those of the panels, the HTML file and the command line.
  /^notice\.(?!copied|new|noHelp|restarted|revealed|undoRestart)/,
  /^page\.(?!noScript)/,
  /^photo\.(?!damagedFile|tooManyBytes|unknownFormat)/,
];

/** Serves a language's one file in two parts, as `?first` and `?rest`. */
export const splitCatalogues = () => ({
  name: "split-catalogues",
  enforce: "pre",
  transform(json, id) {
    const part = /\.json\?(first|rest)$/.exec(id)?.[1];
    const belongs = ([key]) => FIRST_MESSAGES.some((pattern) => pattern.test(key)) === (part === "first");
    if (!part) return undefined;
    const messages = Object.fromEntries(Object.entries(JSON.parse(json)).filter(belongs));
    return { code: `export default ${JSON.stringify(messages)}`, moduleType: "js" };
  },
});

/** Webpack and a build of Vite's for browsers carry the files along. They know this as they build, and drop the scripts. */
const CARRIES_FILES = "import.meta.webpack || (import.meta.env && import.meta.env.PROD && !import.meta.env.SSR)";

const WASM_FILE = /\.wasm\?file$/;

/**
 * Serves `NAME.wasm?file` as the ways to get that module. The package names its file as bundlers expect, and also has
 * it as a script, which is loaded only under a bundler that has left the file behind.
 */
export const wasmFiles = (mode) => ({
  name: "wasm-files",
  enforce: "pre",
  load(id) {
    if (id.endsWith(".wasm?base64")) {
      return `export default "${readFileSync(id.replace("?base64", ""), "base64")}"`;
    }
    if (!WASM_FILE.test(id)) return undefined;
    const path = id.replace("?file", "");
    const name = basename(path);
    const imported = (query) => JSON.stringify(`${path}?${query}`);
    if (mode !== "package") {
      return `import url from ${imported(mode === "single" ? "url&inline" : "url&no-inline")};
        export default { name: "${name}", url: () => url };`;
    }
    const file = this.emitFile({ type: "asset", fileName: name, source: readFileSync(path) });
    return `export default {
      name: "${name}",
      url: () => import.meta.ROLLUP_FILE_URL_${file},
      base64: CARRIES_FILES ? undefined : () => import(${imported("base64")}),
    };`;
  },
  // Any earlier, and this build would answer the question for itself.
  generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle))
      if (chunk.code) chunk.code = chunk.code.replaceAll("CARRIES_FILES", CARRIES_FILES);
  },
});

/** Gives other sites one name that never changes, while all code keeps a hash in its name. */
export const stableEntry = (entry, fileName) => ({
  name: "stable-entry",
  generateBundle(_, bundle) {
    const chunk = Object.values(bundle).find((file) => file.isEntry && file.name === entry);
    // With what it imports, which would otherwise take one more round trip.
    const source = [...chunk.imports, chunk.fileName].map((name) => `import "./${name}";\n`).join("");
    this.emitFile({ type: "asset", fileName, source });
  },
});

/** Puts the script, the styles and the wasm into the HTML file, and emits nothing else. */
export const singleFile = (fileName) => ({
  name: "single-file",
  enforce: "post",
  // Last of all, after Vite has filled in its own placeholders.
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const find = (ending) => Object.values(bundle).find((file) => file.fileName.endsWith(ending));
      const script = find(".js").code.replace(/<(?=\/script|!--)/g, "\\x3C");
      const source = String(find(".html").source)
        .replace(/(<link rel="icon" href=").*?"/, `$1data:image/svg+xml,${encodeURIComponent(find(".svg").source)}"`)
        .replace(/<link rel="stylesheet".*?>/, () => `<style>${find(".css").source}</style>`)
        .replace(/<script type="module".*?><\/script>/, () => `<script type="module">${script}</script>`);
      for (const name of Object.keys(bundle)) delete bundle[name];
      this.emitFile({ type: "asset", fileName, source });
    },
  },
});
