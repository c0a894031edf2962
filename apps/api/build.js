// Bundles the command into one file, and each of its threads into another.
// PGlite stays outside, because it loads its own WebAssembly files.
import { cpSync, readdirSync } from "node:fs";
import { build } from "esbuild";

const options = {
  outdir: "dist",
  // Side by side, because `paths.ts` and `start-thread.ts` find their way from there.
  entryNames: "[name]",
  bundle: true,
  platform: "node",
  target: "node20",
  format: "esm",
  sourcemap: true,
  external: ["@electric-sql/pglite"],
  banner: {
    js: `#!/usr/bin/env node
import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);`,
  },
};

await build({
  ...options,
  entryPoints: [
    "src/commands/hamper.ts",
    "src/dispatch/planner/solver-worker.ts",
    "src/edge/backups/backup-worker.ts",
    "src/platform/spreadsheets/sheet-worker.ts",
  ],
});

await build({
  ...options,
  entryPoints: ["src/money/invoices/pdf/pdf-worker.ts"],
  // The renderer's builds for Node read data files from their own packages. Those for browsers have them inside.
  platform: "browser",
  external: ["node:*"],
  // React would otherwise bring its slow build for development.
  define: { "process.env.NODE_ENV": '"production"' },
});

// The API reference's own files.
for (const file of ["reference.css", "try-it.js"]) cpSync(`viewer/${file}`, `dist/viewer/${file}`);

// The fonts of PDFs, each with its licence.
const arabic = "node_modules/@ibm/plex-sans-arabic/fonts/complete/woff";
for (const file of ["IBMPlexSansArabic-Regular.woff", "IBMPlexSansArabic-SemiBold.woff", "license.txt"])
  cpSync(`${arabic}/${file}`, `dist/fonts/plex-sans-arabic/${file}`);
const european = "node_modules/@fontsource/ibm-plex-sans";
cpSync(`${european}/LICENSE`, "dist/fonts/plex-sans/LICENSE");
for (const file of readdirSync(`${european}/files`).filter((name) => /-[46]00-normal\.woff$/.test(name)))
  cpSync(`${european}/files/${file}`, `dist/fonts/plex-sans/${file}`);
