// Bundles the command into one file. PGlite stays outside, because it loads its own WebAssembly files.
import { build } from "esbuild";

await build({
  entryPoints: ["src/hamper.ts"],
  outdir: "dist",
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
});
