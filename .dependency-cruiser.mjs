import { layers } from "./layers.js";

const refuse = (name, rule) => ({ name, severity: "error", ...rule });
const anyOf = (lines) => `(?:${lines.join("|").replaceAll(".", "\\.").replaceAll(" ", "|")})(?:/|\\.tsx?$)`;

/** `$1` is the importer's own folder, inside which it is free. */
function layerRules([root, lines]) {
  const rule = (importers, refused) =>
    refuse("upward-import-see-layers.js", {
      from: { path: `^(${root}/${importers}[^/]+)` },
      to: { path: `^${root}/${refused}`, pathNot: ["^$1/", "\\.(css|svg)$"] },
    });
  return [
    rule(`(?!${anyOf(lines)})`, ""),
    ...lines.map((line, index) => rule(`(?=${anyOf([line])})`, anyOf(lines.slice(index)))),
  ];
}

export default {
  forbidden: [
    refuse("file-cycle", { from: {}, to: { circular: true } }),
    refuse("folder-cycle", { scope: "folder", from: {}, to: { circular: true } }),
    refuse("app-imported", { from: { path: "^(\\w+/\\w+)/" }, to: { path: "^apps/", pathNot: "^$1/" } }),
    ...Object.entries(layers).flatMap(layerRules),
  ],
  options: {
    includeOnly: "^(apps|packages)/[^/]+/src/",
    // Tests use the whole application.
    exclude: "\\.test\\.|/testing/",
    // Types count too.
    tsPreCompilationDeps: true,
    parser: "tsc",
  },
};
