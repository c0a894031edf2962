import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const format = "plugin.inlang.messageFormat";

/**
 * Writes a copy of the project that knows only one language, and returns its folder.
 * A static locale is not enough: it is checked at run time, so a bundler keeps every language of a message.
 */
export function writeOneLanguageProject(project, locale) {
  const settings = JSON.parse(readFileSync(`${project}/settings.json`, "utf8"));
  const folder = `compiled/${locale}.inlang`;
  const fromCompiled = (paths) => paths.map((path) => `../${path}`);
  const narrowed = {
    baseLocale: locale,
    locales: [locale],
    modules: fromCompiled(settings.modules),
    [format]: { pathPattern: fromCompiled(settings[format].pathPattern) },
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/settings.json`, JSON.stringify(narrowed));
  return folder;
}
