import { existsSync } from "node:fs";
import { chromium } from "playwright";

const places = process.env.CHROMIUM_PATH
  ? [process.env.CHROMIUM_PATH]
  : [
      "/usr/bin/chromium-headless-shell",
      "/usr/bin/chromium",
      "/usr/bin/google-chrome",
      "/usr/bin/chromium-browser",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      chromium.executablePath(),
    ];

export const chromiumPath = places.find((path) => existsSync(path));

/** The browser can reach this machine and nothing else. */
export const launchOptions = {
  executablePath: chromiumPath,
  args: [
    // Emulating a graphics card costs more than the pages do.
    "--disable-gpu",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
  ],
};
