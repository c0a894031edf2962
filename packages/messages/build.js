// Compiles the catalogues twice. Browsers get a module for each message, so that a page carries only the
// text that it shows. Node gets a module for each language, which loads many times faster.
import { compile } from "@inlang/paraglide-js";
import { checkTranslations } from "./check-translations.js";

checkTranslations(".", ["en", "ar"]);

const shared = { project: "./project.inlang", strategy: ["globalVariable", "baseLocale"], emitReadme: false };

await compile({
  ...shared,
  outdir: "compiled/browser",
  isDevelopment: "false",
  experimentalStaticLocale: "PAGE_LANGUAGE",
  emitTsDeclarations: false,
});
await compile({
  ...shared,
  outdir: "compiled/node",
  outputStructure: "locale-modules",
  emitTsDeclarations: true,
});
