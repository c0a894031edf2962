import { Refusal } from "@hamper/domain/refusal";
import { Random } from "@hamper/domain/solver/random";
import type { Job } from "../../platform/jobs/job.ts";
import { type Clock, createClock } from "../time/clock.ts";
import { type JobRun, workOnClock } from "../time/work-on-clock.ts";
import { laundries } from "./cast.ts";
import { Journal } from "./journal.ts";
import { callBack, closeProviders, type Providers, startProviders } from "./providers.ts";
import { type Server, startServer } from "./server.ts";
import { Wire } from "./wire.ts";

/** What to play. With a `postgresUrl`, it is played on a new database of that server. */
export type Scenario = { seed: number; days: number; postgresUrl?: string };

/** Everything that a run is played on. */
export type World = {
  random: Random;
  /** While it is, no mishap strikes. */
  calm: boolean;
  workersDying: boolean;
  clock: Clock;
  journal: Journal;
  providers: Providers;
  server: Server;
  wire: Wire;
  close: () => Promise<void>;
};

export async function createWorld(
  { seed, postgresUrl }: Scenario,
  start: Date,
  jobs: Job<never>[],
): Promise<World> {
  const clock = createClock(start);
  const journal = new Journal(clock);
  const providers = await startProviders(laundries.map(({ slug }) => slug));
  const environment = {
    PUBLIC_URL: "https://laundry.example",
    LOG_LEVEL: "silent",
    DAILY_BACKUP: "false",
    // The receivers are on this machine.
    WEBHOOKS_ALLOW_INTERNAL: "true",
    ...providers.twilio.env,
    ...providers.smtp.env,
    ...providers.stripe.env,
  };
  const report = (run: JobRun): void => {
    journal.job(run);
    // A job that meets an outage fails with a refusal, as a request would.
    if (run.error instanceof Error && !(run.error instanceof Refusal))
      server.crashes.push({
        where: `The job ${run.job}`,
        about: JSON.stringify(run.data),
        cause: run.error.stack,
      });
  };
  const onClock = workOnClock(clock, { jobs, everyMinutes: 150, report });
  const server = await startServer(environment, clock.now, onClock, postgresUrl);
  clock.every(25, () => callBack(providers, server.app, clock.now()));
  const close = (): Promise<void> => server.close().finally(() => closeProviders(providers));
  return {
    random: new Random(seed),
    calm: true,
    workersDying: false,
    clock,
    journal,
    providers,
    server,
    wire: new Wire(server),
    close,
  };
}
