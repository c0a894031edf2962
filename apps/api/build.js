// Bundles the command into one file, and the route solver's thread into another.
// PGlite stays outside, because it loads its own WebAssembly files.
import { build } from "esbuild";

await build({
  entryPoints: { hamper: "src/hamper.ts", "solver-worker": "src/planner/solver-worker.ts" },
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
