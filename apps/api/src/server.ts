import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import { buildApp } from "./app.ts";
import type { FrontEnds } from "./edge/pages/front-ends.ts";
import { setUpLink } from "./identity/accounts/set-up.ts";
import { partnerNamed } from "./identity/partners/partner.ts";
import { jobs } from "./jobs.ts";
import { localOrigin } from "./platform/config/config.ts";
import type { Installation } from "./platform/installation/installation.ts";
import { workJobs } from "./platform/jobs/work-jobs.ts";
import { stopOnSignal } from "./stop-on-signal.ts";

/** Serves until the process is told to stop, then finishes the requests and jobs in hand. */
export async function serve(installation: Installation, frontEnds?: FrontEnds): Promise<void> {
  const app = buildApp(installation, frontEnds);
  stopOnSignal(app, installation);
  await listen(app, installation);
  await workJobs(installation, app.log, jobs);
}

export async function listen(app: FastifyInstance, { config }: Installation): Promise<void> {
  await app.listen({ host: config.host, port: config.port });
  // With PORT=0, the port is known only now.
  if (config.trial) config.origin = localOrigin(config.host, (app.server.address() as AddressInfo).port);
}

export async function startUpMessage(installation: Installation, data: string): Promise<string> {
  const { origin, trial } = installation.config;
  const link = await setUpLink(installation, (await partnerNamed(installation.db, undefined)).id);
  return [
    "",
    `Hamper is running${trial ? " as a trial, because PUBLIC_URL is not set" : ""}.`,
    "",
    `  Book:       ${origin}/v2`,
    `  Dashboard:  ${origin}/partner`,
    `  Data:       ${data}`,
    ...(link ? ["", "Create the owner's account with this one-time link:", "", `  ${link}`] : []),
    ...(trial
      ? ["", "To look round a sample laundry instead, stop this and run: npm run demo (or: hamper demo)"]
      : []),
    "",
  ].join("\n");
}
