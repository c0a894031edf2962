import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  base: "/widget/",
  plugins: [react()],
  build: {
    modulePreload: { polyfill: false },
    rolldownOptions: { input: ["iframe.html", "site.html"] },
  },
});
