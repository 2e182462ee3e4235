/** Three builds: the site (by default), the page as one file (`--mode single`) and the package (`--mode package`). */

import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { reportFirstLoad, reportModules, reportPhotoLoad } from "./vite/budgets.js";
import { builtFallback, singleFile, splitCatalogues, stableEntry, wasmFiles } from "./vite/plugins.js";

const shared = {
  base: "./",
  publicDir: false,
  appType: "mpa",
  // A module worker cannot start from a blob on file://.
  worker: { format: "iife" },
};

/** The oldest browsers with WebAssembly SIMD and container queries. */
const target = ["chrome111", "firefox114", "safari16.4"];

const manifest = {
  name: "Ninefold: Sudoku solver",
  short_name: "Ninefold",
  theme_color: "#1d4f9e",
  background_color: "#f6f3ec",
  icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
  // www/public/share-target.js answers this.
  share_target: {
    action: "share",
    method: "POST",
    enctype: "multipart/form-data",
    params: { files: [{ name: "image", accept: ["image/*"] }] },
  },
};

const site = {
  publicDir: "www/public",
  plugins: [
    wasmFiles("site"),
    splitCatalogues(),
    builtFallback(),
    stableEntry("element", "ninefold.js"),
    reportFirstLoad(),
    reportPhotoLoad(),
    VitePWA({
      manifest,
      injectRegister: false,
      workbox: {
        globPatterns: ["index.html", "embed.html", "assets/*"],
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        inlineWorkboxRuntime: true,
        importScripts: ["share-target.js", "deployments.js"],
        // It takes any cache whose name holds this site's address for its own, even that of a site in a folder below.
        cleanupOutdatedCaches: false,
        clientsClaim: true,
      },
    }),
  ],
  build: {
    target,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { index: "index.html", embed: "embed.html", element: "www/element.ts" },
      preserveEntrySignatures: "allow-extension",
    },
  },
};

const single = {
  plugins: [wasmFiles("single"), splitCatalogues(), builtFallback(), singleFile("ninefold.html")],
  build: {
    target,
    emptyOutDir: false,
    modulePreload: false,
    cssCodeSplit: false,
    assetsInlineLimit: () => true,
    rolldownOptions: { output: { codeSplitting: false } },
  },
};

const library = {
  plugins: [wasmFiles("package"), splitCatalogues(), reportModules()],
  build: {
    target,
    outDir: "lib",
    lib: {
      entry: ["www/index.ts", "www/solve.ts", "www/logic.ts", "www/photo.ts", "www/variants.ts", "www/element.ts"],
      formats: ["es"],
    },
    rolldownOptions: { external: [/^lit/] },
  },
};

export default defineConfig(({ mode }) => ({ ...shared, ...({ single, package: library }[mode] ?? site) }));
