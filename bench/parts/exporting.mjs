import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { laundryOf, withServer } from "../rig/laundries.mjs";
import { printTable, verdict } from "../rig/report.mjs";

const allowedMegabytes = 100;

/** The server's resident memory while it exports a million orders. */
export async function exporting(postgres) {
  await withServer(await laundryOf(postgres, 1_000_000), async ({ origin, asOwner, pid }) => {
    const megabytes = () => Math.round(execFileSync("ps", ["-o", "rss=", "-p", `${pid}`]).toString() / 1024);
    await setTimeout(3000);
    const idle = megabytes();
    let peak = idle;
    const watch = setInterval(() => {
      peak = Math.max(peak, megabytes());
    }, 250);

    const start = performance.now();
    const lines = await countLines(await fetch(`${origin}/api/orders/export.csv`, { headers: asOwner }));
    const seconds = (performance.now() - start) / 1000;
    clearInterval(watch);

    printTable([
      {
        Orders: (lines - 1).toLocaleString("en"),
        Time: `${Math.round(seconds)} s, ${Math.round(lines / seconds)} orders/s`,
        Idle: `${idle} MB`,
        Peak: `${peak} MB`,
        Target: `${allowedMegabytes} MB more: ${verdict(peak - idle <= allowedMegabytes)}`,
      },
    ]);
  });
}

async function countLines({ body }) {
  let lines = 0;
  for await (const chunk of body) lines += Buffer.from(chunk).toString("latin1").split("\r").length - 1;
  return lines;
}
