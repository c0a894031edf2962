// Lets plain npm drive the workspace: installs with the pinned pnpm, then runs `workspace:<task>`.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const { packageManager, bin } = JSON.parse(readFileSync("package.json", "utf8"));
const [task, flag] = process.argv.slice(2);

if (flag === "--if-missing" && existsSync(bin.hamper)) process.exit(0);
// `npm pack` and an install from a git URL need a build. pnpm runs `prepare` too, as part of that build.
if (flag === "--if-npm" && !process.env.npm_config_user_agent?.startsWith("npm/")) process.exit(0);

pnpm("install --frozen-lockfile --prefer-offline --config.confirm-modules-purge=false");
pnpm(`run workspace:${task}`);

function pnpm(command) {
  // A build reports on standard error, so that `npm run -s hamper -- key create` prints only the key.
  const output = task === "build" ? process.stderr : process.stdout;
  const { status } = spawnSync(`npx -y ${packageManager} ${command}`, {
    shell: true,
    stdio: ["inherit", output, "inherit"],
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
  });
  if (status !== 0) process.exit(status ?? 1);
}
