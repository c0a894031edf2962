import { oneLanguage } from "@hamper/messages/vite-language";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  base: "/widget/",
  plugins: [react(), oneLanguage()],
  builder: {},
  build: { modulePreload: { polyfill: false } },
  environments: {
    client: { build: { rolldownOptions: { input: "site.html" } } },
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
  },
});
