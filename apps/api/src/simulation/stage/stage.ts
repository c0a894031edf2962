import { Random } from "@hamper/domain/solver/random";
import { jobs } from "../../jobs.ts";
import { type Clock, createClock } from "../time/clock.ts";
import { workOnClock } from "../time/work-on-clock.ts";
import { laundries } from "./cast.ts";
import { Journal } from "./journal.ts";
import { callBack, closeProviders, type Providers, startProviders } from "./providers.ts";
import { type Server, startServer } from "./server.ts";
import { Wire } from "./wire.ts";

/** Everything that a run is played on. */
export type Stage = {
  random: Random;
  clock: Clock;
  journal: Journal;
  providers: Providers;
  server: Server;
  wire: Wire;
  close: () => Promise<void>;
};

export async function setStage(seed: number, start: Date): Promise<Stage> {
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
  const onClock = workOnClock(clock, { jobs, everyMinutes: 150, report: (run) => journal.job(run) });
  const server = await startServer(environment, clock.now, onClock);
  clock.every(25, () => callBack(providers, server.app, clock.now()));
  const close = (): Promise<void> => server.close().finally(() => closeProviders(providers));
  return { random: new Random(seed), clock, journal, providers, server, wire: new Wire(server), close };
}
