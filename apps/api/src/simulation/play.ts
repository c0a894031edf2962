import { Random } from "@hamper/domain/solver/random";
import { addDays, dubaiInstant } from "@hamper/domain/time/dubai-time";
import { jobs } from "../jobs.ts";
import { type Audit, type Failure, prepareAudit } from "./invariants/audit.ts";
import { planMishaps, unreliableJob, unreliableNetwork } from "./mishaps/play-mishaps.ts";
import type { Journal } from "./world/journal.ts";
import { openLaundries } from "./world/open-laundries.ts";
import { createWorld, type Scenario, type World } from "./world/world.ts";

export type Run = Scenario & { journal: Journal; failure?: Failure };

/** A Monday so far ahead that pg-boss, which tidies by the real date, never finds a job old. */
const firstDay = "2050-01-03";

const auditHours = [15, 24];

/** Plays some days of two laundries, then a calm night, and stops at the first broken invariant. */
export async function play(scenario: Scenario): Promise<Run> {
  const world = await worldFor(scenario);
  try {
    return await playDays(scenario, world, await openForBusiness(world));
  } finally {
    await world.close();
  }
}

export async function worldFor(scenario: Scenario): Promise<World> {
  const unreliableJobs = jobs.map((job) => unreliableJob(job, () => world));
  const world: World = await createWorld(scenario, dubaiInstant(firstDay, 6 * 60), unreliableJobs);
  return world;
}

export async function openForBusiness(world: World): Promise<Audit> {
  return prepareAudit(world, await openLaundries(world, unreliableNetwork(world)));
}

export async function playDays(scenario: Scenario, world: World, audit: Audit): Promise<Run> {
  const { clock, journal } = world;
  // A source of their own, so that a seed keeps its restarts and outages when people's habits change.
  const forMishaps = new Random(-1000 * scenario.seed);
  world.calm = false;
  for (let day = 0; day < scenario.days; day++) {
    const date = addDays(firstDay, day);
    planMishaps(world, date, forMishaps);
    for (const hour of auditHours) {
      await clock.runUntil(dubaiInstant(date, hour * 60));
      const failure = await audit({ settled: false });
      if (failure) return { ...scenario, journal, failure };
    }
  }
  world.calm = true;
  await clock.runUntil(dubaiInstant(addDays(firstDay, scenario.days), 6 * 60));
  return { ...scenario, journal, failure: await audit({ settled: true }) };
}
