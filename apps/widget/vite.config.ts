import { oneLanguage } from "@hamper/messages/vite-language";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { inlineStyles } from "./inline-styles.ts";

export default defineConfig(({ command }) => ({
  base: "/widget/",
  plugins: [react(), oneLanguage(), inlineStyles()],
  builder: {},
  build: { modulePreload: { polyfill: false } },
  environments: {
    client: { build: { rolldownOptions: { input: ["site.html", "home.html", "panel.html"] } } },
    // Built alone, its first screen carries nothing that only the other pages use.
    iframe: { consumer: "client", build: { emptyOutDir: false, rolldownOptions: { input: "iframe.html" } } },
    embed: {
      consumer: "client",
      build: {
        emptyOutDir: false,
        rolldownOptions: {
          input: "src/embed/embed.ts",
          output: { format: "iife", entryFileNames: "embed.js" },
        },
      },
    },
    ssr:
      command === "serve"
        ? // While developing, it shares the server's messages, which are in the request's language.
          { resolve: { external: ["@hamper/messages"] } }
        : {
            resolve: { noExternal: true, conditions: ["module"] },
            define: { "process.env.NODE_ENV": '"production"' },
            build: {
              emptyOutDir: false,
              minify: true,
              rolldownOptions: {
                input: "src/server/render-page.tsx",
                output: { entryFileNames: "server/[name].mjs", chunkFileNames: "server/[name]-[hash].mjs" },
              },
            },
          },
  },
}));
