import { setTimeout } from "node:timers/promises";
import { laundryOf, withServer } from "../rig/laundries.mjs";
import { memoryDuring } from "../rig/memory.mjs";
import { printTable, verdict } from "../rig/report.mjs";

const allowedMegabytes = 100;

/** The server's resident memory while it exports a million orders. */
export async function exporting(postgres) {
  await withServer(await laundryOf(postgres, 1_000_000), async ({ origin, asOwner, pid }) => {
    await setTimeout(3000);
    const start = performance.now();
    const {
      idle,
      peak,
      result: lines,
    } = await memoryDuring(pid, () =>
      fetch(`${origin}/api/orders/export.csv`, { headers: asOwner }).then(countLines),
    );
    const seconds = (performance.now() - start) / 1000;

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
