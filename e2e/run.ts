import { spawnSync } from "node:child_process";
import { leaveOut } from "../scripts/leave-out.js";
import { chromiumPath } from "./support/chromium.ts";

if (chromiumPath) {
  process.exitCode = spawnSync("playwright test", { shell: true, stdio: "inherit" }).status ?? 1;
} else {
  leaveOut("the browser tests", "Install Chromium, or set CHROMIUM_PATH to it or to Chrome.");
}
