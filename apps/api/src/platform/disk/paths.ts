import { fileURLToPath } from "node:url";

// The bundle lies one folder below apps/api, and this file three.
const here = new URL(import.meta.url);
const isBundled = !here.pathname.endsWith(".ts");
const api = new URL(isBundled ? "../" : "../../../", here);
const besideApi = (path: string): string => fileURLToPath(new URL(path, api));

export const paths = {
  migrations: besideApi("migrations"),
  viewer: besideApi(isBundled ? "dist/viewer" : "viewer"),
  arabicFont: besideApi(
    isBundled ? "dist/fonts/plex-sans-arabic" : "node_modules/@ibm/plex-sans-arabic/fonts/complete/woff",
  ),
  europeanFont: besideApi(
    isBundled ? "dist/fonts/plex-sans" : "node_modules/@fontsource/ibm-plex-sans/files",
  ),
  widget: besideApi("../widget"),
  partner: besideApi("../partner"),
};
