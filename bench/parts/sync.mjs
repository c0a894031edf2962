import { buildApp } from "../../apps/api/src/app.ts";
import { millisecondsOf, newBooking } from "../rig/client.mjs";
import { embeddedLaundry, withEmbedded } from "../rig/embedded-laundry.mjs";
import { credentials } from "../rig/laundries.mjs";
import { median, percentile, printTable } from "../rig/report.mjs";

const warmUps = 100;
const samples = 400;

/** What forcing each commit to disk costs a booking on the embedded database. The two take turns, in this process. */
export async function sync() {
  const [synced, unsynced] = await withBooker(true, (bookSynced) =>
    withBooker(false, async (bookUnsynced) => {
      const times = [[], []];
      for (let turn = 0; turn < warmUps + samples; turn++) {
        times[0].push(await millisecondsOf(bookSynced));
        times[1].push(await millisecondsOf(bookUnsynced));
      }
      return times.map((all) => all.slice(warmUps));
    }),
  );
  const figures = (times) => `${median(times).toFixed(1)} ms, p95 ${percentile(times, 0.95).toFixed(1)}`;
  const cost = median(synced) - median(unsynced);
  printTable([
    {
      "A booking, forced to disk": figures(synced),
      "Not forced": figures(unsynced),
      Cost: `${cost.toFixed(1)} ms, ${Math.round((100 * cost) / median(unsynced))}%`,
    },
  ]);
}

async function withBooker(durable, work) {
  return withEmbedded(await embeddedLaundry(), { durable }, async (installation) => {
    const app = buildApp(installation);
    const { asKey: headers } = await credentials(installation);
    async function book() {
      const { statusCode, body } = await app.inject({
        method: "POST",
        url: "/api/orders",
        headers,
        payload: newBooking(),
      });
      if (statusCode !== 201) throw new Error(`A booking was answered ${body}`);
    }
    try {
      return await work(book);
    } finally {
      await app.close();
    }
  });
}
