import { Random } from "@hamper/domain/solver/random";
import { addDays, dubaiInstant } from "@hamper/domain/time/dubai-time";
import { jobs } from "../jobs.ts";
import { type Audit, type Failure, prepareAudit } from "./invariants/audit.ts";
import { planMishaps, unreliableJob, unreliableNetwork } from "./mishaps/play-mishaps.ts";
import type { Journal } from "./stage/journal.ts";
import { openLaundries } from "./stage/open-laundries.ts";
import { type Stage, setStage } from "./stage/stage.ts";

export type Game = { seed: number; days: number };

export type Run = Game & { journal: Journal; failure?: Failure };

/** A Monday so far ahead that pg-boss, which tidies by the real date, never finds a job old. */
const firstDay = "2050-01-03";

const auditHours = [15, 24];

/** Plays some days of two laundries, then a calm night, and stops at the first broken invariant. */
export async function play(game: Game): Promise<Run> {
  const stage = await stageFor(game);
  try {
    return await playDays(game, stage, await openForBusiness(stage));
  } finally {
    await stage.close();
  }
}

export async function stageFor({ seed }: Game): Promise<Stage> {
  const unreliableJobs = jobs.map((job) => unreliableJob(job, () => stage));
  const stage: Stage = await setStage(seed, dubaiInstant(firstDay, 6 * 60), unreliableJobs);
  return stage;
}

export async function openForBusiness(stage: Stage): Promise<Audit> {
  return prepareAudit(stage, await openLaundries(stage, unreliableNetwork(stage)));
}

export async function playDays(game: Game, stage: Stage, audit: Audit): Promise<Run> {
  const { clock, journal } = stage;
  // A source of their own, so that a seed keeps its restarts and outages when people's habits change.
  const forMishaps = new Random(-1000 * game.seed);
  stage.calm = false;
  for (let day = 0; day < game.days; day++) {
    const date = addDays(firstDay, day);
    planMishaps(stage, date, forMishaps);
    for (const hour of auditHours) {
      await clock.runUntil(dubaiInstant(date, hour * 60));
      const failure = await audit({ settled: false });
      if (failure) return { ...game, journal, failure };
    }
  }
  stage.calm = true;
  await clock.runUntil(dubaiInstant(addDays(firstDay, game.days), 6 * 60));
  return { ...game, journal, failure: await audit({ settled: true }) };
}
