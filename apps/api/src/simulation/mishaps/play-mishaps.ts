import { ApiError } from "@hamper/domain/routes/client";
import type { Random } from "@hamper/domain/solver/random";
import { dubaiInstant, type IsoDate } from "@hamper/domain/time/dubai-time";
import type { Job } from "../../platform/jobs/job.ts";
import type { Network } from "../people/network.ts";
import type { World } from "../world/world.ts";
import { jobMishaps } from "./job-mishaps.ts";
import { requestMishaps } from "./request-mishaps.ts";
import { timedMishaps } from "./timed-mishaps.ts";

/** The network as people meet it. */
export function unreliableNetwork(world: World): Network {
  return async (sent) => {
    const [name, mishap] = chooseMishap(world, requestMishaps, ({ strikes }) => strikes(sent, world));
    const answer = await (mishap ? mishap.play(sent, world) : world.wire.deliver(sent));
    world.journal.request(sent, answer, name);
    if (!answer) throw new ApiError("unreachable");
    return answer;
  };
}

export function unreliableJob(job: Job<never>, world: () => World): Job<never> {
  const run: Job<never>["run"] = (installation, data) => {
    const [name, mishap] = chooseMishap(world(), jobMishaps, ({ strikes }) => strikes(world()));
    if (!name || !mishap) return job.run(installation, data);
    world().journal.mishap(name, JSON.stringify(data));
    return mishap.play(() => job.run(installation, data));
  };
  return { ...job, run };
}

/** Decides what will go wrong during one day's business, and when. */
export function planMishaps(world: World, date: IsoDate, random: Random): void {
  const { clock, journal } = world;
  for (const [name, { chanceADay, begin, end }] of Object.entries(timedMishaps)) {
    if (!random.chance(chanceADay)) continue;
    const [minute, minutes] = [9 * 60 + random.below(10 * 60), 30 + random.below(210)];
    clock.at(dubaiInstant(date, minute), async () => {
      journal.mishap(name);
      await begin(world);
      if (end) clock.after(minutes, async () => end(world));
    });
  }
}

/** The first in the table that could strike, and does. */
function chooseMishap<Mishap extends { chance: number }>(
  { calm, random }: World,
  table: Record<string, Mishap>,
  couldStrike: (mishap: Mishap) => boolean,
): [string, Mishap] | [] {
  if (calm) return [];
  return (
    Object.entries(table).find(([, mishap]) => couldStrike(mishap) && random.chance(mishap.chance)) ?? []
  );
}
