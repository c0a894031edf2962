import { compile } from "@inlang/paraglide-js";
import { checkTranslations } from "./check-translations.js";
import { writeOneLanguageProject } from "./one-language-project.js";

const project = "./project.inlang";
const locales = ["en", "ar"];

checkTranslations(".", locales);

// Node gets a module for each language, which loads many times faster than one for each message.
await compile({
  project,
  outdir: "compiled/node",
  outputStructure: "locale-modules",
  strategy: ["globalVariable", "baseLocale"],
  emitTsDeclarations: true,
  emitReadme: false,
});

const forBrowsers = {
  strategy: ["baseLocale"],
  isServer: "false",
  isDevelopment: "false",
  emitTsDeclarations: false,
  emitReadme: false,
};

// The browsers' runtime, and their messages while developing.
await compile({
  ...forBrowsers,
  project,
  outdir: "compiled/browser",
  outputStructure: "locale-modules",
  experimentalStaticLocale: "import.meta.env.DEV ? document.documentElement.lang : import.meta.env.MODE",
});

// A built page gets a module for each message, in one language, and so carries only the text that it shows.
for (const locale of locales) {
  await compile({
    ...forBrowsers,
    project: writeOneLanguageProject(project, locale),
    outdir: `compiled/${locale}`,
    outputStructure: "message-modules",
  });
}
