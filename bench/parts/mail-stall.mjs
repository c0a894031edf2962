import { rmSync } from "node:fs";
import { createApiKey } from "../../apps/api/src/identity/api-keys/api-keys.ts";
import { addPartner } from "../../apps/api/src/identity/partners/add-partner.ts";
import { newDataDir, startServer } from "../../apps/api/src/testing/command.ts";
import { freePort } from "../../apps/api/src/testing/postgres-server.ts";
import { clientOf } from "../rig/client.mjs";
import { withEmbedded } from "../rig/embedded-laundry.mjs";
import { appSecret } from "../rig/laundries.mjs";
import { median, printTable, verdict } from "../rig/report.mjs";
import { emailDelays, startMailServer } from "../rig/stalled-mail.mjs";

/** How late one laundry's email is while another's recipients stall at the mail server. */
export async function mailStall() {
  const dataDir = newDataDir();
  const keys = await withEmbedded(dataDir, {}, (installation) =>
    Promise.all(
      ["ours", "theirs"].map(async (slug) => {
        const { id } = await addPartner(installation, slug, slug);
        return (await createApiKey(installation, id, "Benchmark")).key;
      }),
    ),
  );
  const [mail, port] = [await startMailServer(), await freePort()];
  const address = { PORT: `${port}`, PUBLIC_URL: `http://127.0.0.1:${port}` };
  const env = { DATA_DIR: dataDir, APP_SECRET: appSecret, ...address, ...mail.env };
  const server = await startServer(env, ["serve"], undefined, []);
  try {
    const laundries = keys.map((key) => clientOf(server.origin, { authorization: `Bearer ${key}` }));
    const { usual, during } = await emailDelays(mail, ...laundries);
    const figures = (delays) => `${Math.round(median(delays))} ms, worst ${Math.round(Math.max(...delays))}`;
    printTable([
      {
        "An email's usual delay": figures(usual),
        "While another laundry's stall": figures(during),
        Target: `twice the usual worst: ${verdict(Math.max(...during) <= 2 * Math.max(...usual))}`,
      },
    ]);
  } finally {
    await server.stop("SIGKILL");
    await mail.close();
    rmSync(dataDir, { recursive: true, force: true });
  }
}
