import { fileURLToPath } from "node:url";

/**
 * Builds a front end in one language, named by Vite's mode, so that a page downloads no other.
 * While developing, the page's own `lang` decides.
 */
export function oneLanguage() {
  return {
    name: "one-language",
    apply: "build",
    config(_config, { mode }) {
      const messages = fileURLToPath(new URL(`compiled/${mode}/messages.js`, import.meta.url));
      return {
        resolve: { alias: [{ find: /^@hamper\/messages$/, replacement: messages }] },
        build: { outDir: `dist/${mode}` },
      };
    },
  };
}
