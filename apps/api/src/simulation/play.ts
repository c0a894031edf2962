import { addDays, dubaiInstant, hourMs } from "@hamper/domain/time/dubai-time";
import { type Failure, prepareAudit } from "./invariants/audit.ts";
import { planMishaps, unreliableNetwork } from "./mishaps/play-mishaps.ts";
import type { Journal } from "./stage/journal.ts";
import { openLaundries } from "./stage/open-laundries.ts";
import { type Stage, setStage } from "./stage/stage.ts";

export type Game = { seed: number; days: number };

export type Run = Game & { journal: Journal; failure?: Failure };

export const usualDays = 5;

/** A Monday so far ahead that pg-boss, which tidies by the real date, never finds a job old. */
const firstDay = "2050-01-03";

const auditHours = [15, 24];

/** Plays some days of two laundries, then a calm night, and stops at the first broken invariant. */
export async function play({ seed, days }: Game): Promise<Run> {
  const stage = await setStage(seed, dubaiInstant(firstDay, 6 * 60));
  try {
    return { seed, days, journal: stage.journal, failure: await playOn(stage, days) };
  } finally {
    await stage.close();
  }
}

async function playOn(stage: Stage, days: number): Promise<Failure | undefined> {
  const { clock, random } = stage;
  const [opening, closing] = [clock.now(), dubaiInstant(addDays(firstDay, days))];
  const network = unreliableNetwork(stage, () => clock.now() <= opening || clock.now() >= closing);
  const teams = await openLaundries(stage, network, () => 3 + random.below(5));
  const audit = await prepareAudit(stage, teams);

  for (let day = 0; day < days; day++) {
    const date = addDays(firstDay, day);
    planMishaps(stage, date);
    for (const hour of auditHours) {
      await clock.runUntil(dubaiInstant(date, hour * 60));
      const failure = await audit({ settled: false });
      if (failure) return failure;
    }
  }
  await clock.runUntil(new Date(closing.getTime() + 6 * hourMs));
  return audit({ settled: true });
}
