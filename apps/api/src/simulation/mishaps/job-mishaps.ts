import type { World } from "../world/world.ts";
import { stripeGives } from "./timed-mishaps.ts";

/** Something that befalls one run of a job. */
export type JobMishap = {
  chance: number;
  strikes: (job: string) => boolean;
  play: (run: () => Promise<void>, world: World) => Promise<void>;
};

export const jobMishaps: Record<string, JobMishap> = {
  "Stripe down as a card falls due": {
    chance: 0.6,
    strikes: (job) => job === "collect-payment",
    play: outlastRetries,
  },
  // As when a server dies between doing the work and saying so.
  "job run twice": { chance: 0.05, strikes: () => true, play: (run) => run().then(run) },
};

function outlastRetries(run: () => Promise<void>, world: World): Promise<void> {
  const { begin, end } = stripeGives("error");
  begin(world);
  world.clock.after(20, async () => end?.(world));
  return run();
}
