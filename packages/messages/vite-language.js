/**
 * Builds a front end in one language, named by Vite's mode, so that a page downloads no other.
 * While developing, the page's own `lang` decides.
 */
export function oneLanguage() {
  let language;
  return {
    name: "one-language",
    config(_config, { command, mode }) {
      language = command === "build" ? JSON.stringify(mode) : "document.documentElement.lang";
      return { build: { outDir: `dist/${mode}`, rolldownOptions: { optimization: { inlineConst: true } } } };
    },
    // Only a bare constant lets the bundler drop the other language's branch from every message.
    transform: {
      filter: { id: /compiled\/browser\/runtime\.js$/ },
      handler: (code) => ({ code: code.replace("assertIsLocale(PAGE_LANGUAGE)", language), map: null }),
    },
  };
}
