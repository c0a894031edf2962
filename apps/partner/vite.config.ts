import { oneLanguage } from "@hamper/messages/vite-language";
import tailwindcss from "@tailwindcss/vite";
import { tanstackRouter } from "@tanstack/router-plugin/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  base: "/partner/",
  build: {
    modulePreload: { polyfill: false },
    // The first screen is one file on purpose. A browser test holds it to its compressed size.
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "first-screen", tags: ["$initial"] },
            // The overview shows a waiting claim, and should not fetch all of `common` for it.
            { name: "claims", test: /features\/claims\/claim-list/ },
            // Otherwise each icon, phrase or rule that two screens share is a file of its own.
            { name: "common", test: /lucide-react|packages\/(messages|domain)/, minShareCount: 2 },
          ],
        },
      },
    },
  },
  plugins: [
    tanstackRouter({ target: "react", autoCodeSplitting: true, generatedRouteTree: "src/route-tree.gen.ts" }),
    react(),
    oneLanguage(),
    tailwindcss(),
    // Only the technician's page registers the worker and links the manifest: the office is never served a saved build.
    VitePWA({
      injectRegister: false,
      manifest: false,
      workbox: {
        inlineWorkboxRuntime: true,
        skipWaiting: true,
        // A change of language has to reach the server.
        navigateFallbackDenylist: [/[?&]lang=/],
        globPatterns: ["**/*.{html,js,css,svg}"],
      },
    }),
  ],
});
