import { Refusal } from "@hamper/domain/refusal";
import type { World } from "../world/world.ts";

/** Something that befalls one run of a job. */
export type JobMishap = {
  chance: number;
  strikes: (world: World) => boolean;
  play: (run: () => Promise<void>) => Promise<void>;
};

export const jobMishaps: Record<string, JobMishap> = {
  "job cut short": {
    chance: 1,
    strikes: ({ workersDying }) => workersDying,
    play: () => Promise.reject(new Refusal("unavailable", "The worker died")),
  },
  // As when a worker dies between doing the work and saying so.
  "job run twice": { chance: 0.05, strikes: () => true, play: (run) => run().then(run) },
};
