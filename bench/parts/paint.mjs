import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { promisify } from "node:util";
import { launchOptions } from "../../e2e/support/chromium.ts";
import { bareWidget } from "../rig/baselines.mjs";
import { clientOf } from "../rig/client.mjs";
import { laundryOf, withServer } from "../rig/laundries.mjs";
import { printTable, verdict } from "../rig/report.mjs";

const runs = 3;

/** Largest paint and layout shift in Lighthouse's mobile simulation. */
export async function paint(postgres) {
  const rows = [];
  await withServer(await laundryOf(postgres, 100_000), async ({ origin, asOwner }) => {
    const measure = async (page, path) => {
      const run = await medianRun(origin + path);
      rows.push(rowOf(page, run, `1.0 s and no shift: ${verdict(run.seconds <= 1 && run.shift === 0)}`));
    };
    const chooseTypeface = (typeface) => clientOf(origin, asOwner)("PATCH", "/api/settings", { typeface });
    await measure("Iframe", "/v2/iframe");
    await measure("Iframe in Arabic", "/v2/iframe?lang=ar");
    await measure("Home page", "/");
    await chooseTypeface("modern");
    await measure("Iframe with a typeface", "/v2/iframe").finally(() => chooseTypeface("system"));
  });
  const bare = await serveBarePage();
  const baseline = await medianRun(`http://127.0.0.1:${bare.address().port}/`).finally(() => bare.close());
  printTable([...rows, rowOf("Minimal uncompressed React page", baseline, "")]);
}

async function medianRun(url) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await lighthouse(url));
  return results.sort((a, b) => a.seconds - b.seconds)[Math.floor(runs / 2)];
}

async function lighthouse(url) {
  const { stdout } = await promisify(execFile)(
    "npx",
    [
      ...["-y", "lighthouse@12.8", url, "--output=json", "--quiet", "--no-enable-error-reporting"],
      "--only-audits=largest-contentful-paint,largest-contentful-paint-element,cumulative-layout-shift",
      `--chrome-flags=--headless --no-sandbox ${launchOptions.args.join(" ").replace(/=(.*)/, '="$1"')}`,
    ],
    {
      env: { ...process.env, CHROME_PATH: launchOptions.executablePath },
      maxBuffer: 2 ** 26,
    },
  );
  const { audits } = JSON.parse(stdout);
  return {
    seconds: audits["largest-contentful-paint"].numericValue / 1000,
    element: audits["largest-contentful-paint-element"].details.items[0].items[0].node.nodeLabel,
    shift: audits["cumulative-layout-shift"].numericValue,
  };
}

async function serveBarePage() {
  const script = bareWidget();
  const page = '<!doctype html><div id="root"></div><script type="module" src="/page.js"></script>';
  const server = createServer(({ url }, response) => {
    const [type, body] = url === "/page.js" ? ["text/javascript", script] : ["text/html", page];
    response.setHeader("content-type", type).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

function rowOf(page, { seconds, element, shift }, target) {
  return {
    Page: page,
    "Largest paint": `${seconds.toFixed(2)} s`,
    "What it is": element.replaceAll("\n", " "),
    "Layout shift": shift.toFixed(3),
    Target: target,
  };
}
