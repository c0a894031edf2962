import { sql } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { damage } from "../testing/damage.ts";
import { describeRun } from "./describe-run.ts";
import { jobMishaps } from "./mishaps/job-mishaps.ts";
import { requestMishaps } from "./mishaps/request-mishaps.ts";
import { timedMishaps } from "./mishaps/timed-mishaps.ts";
import { followUps, screens } from "./people/screens.ts";
import { openForBusiness, play, playDays, worldFor } from "./play.ts";
import { removeTemplate } from "./world/storage.ts";

const overFourDays = (seed) => ({ seed, days: 4 });
const scenarios = [19, 4, 18].map(overFourDays);
// Any change to the product may send a seed another way. These are played only until nothing is left unplayed.
const spares = [20, 21, 22, 23, 24].map(overFourDays);

/** A seed takes about a minute of one core, so the usual limit would judge a busy machine. */
const hangMs = 600_000;

const runs = new Map();
const runOf = (scenario) => runs.get(scenario) ?? runs.set(scenario, play(scenario)).get(scenario);
const traceOf = ({ journal }) => journal.lines.map(({ text }) => text);

afterAll(removeTemplate);

test.each(scenarios)(
  "every invariant holds through $days days of seed $seed",
  async (scenario) => {
    const run = await runOf(scenario);

    if (run.failure) expect.fail(describeRun(run));
    expect(run.journal.tally.get("deliver")).toBeGreaterThan(0);
  },
  hangMs,
);

test(
  "between them, those seeds or the next do every errand and meet every mishap",
  async () => {
    const errands = Object.values(screens).flatMap((own) => own.map((screen) => screen.errands));
    const names = [...errands, requestMishaps, jobMishaps, timedMishaps].flatMap(Object.keys);
    expect(names).toEqual([...new Set(names)]);

    let unplayed = [...names, ...followUps];
    for (const scenario of [...scenarios, ...spares]) {
      if (unplayed.length === 0) break;
      const run = await runOf(scenario);
      if (run.failure) expect.fail(describeRun(run));
      unplayed = unplayed.filter((name) => !run.journal.tally.has(name));
    }

    expect(unplayed, "Never played. Make it come up more often").toEqual([]);
  },
  3 * hangMs,
);

describe("a seed that is played again", () => {
  const again = {};

  beforeAll(async () => {
    again.world = await worldFor(scenarios[0]);
    again.audit = await openForBusiness(again.world);
    again.run = await playDays(scenarios[0], again.world, again.audit);
    return again.world.close;
  }, hangMs);

  test("takes the same steps, where another seed takes others", async () => {
    expect(traceOf(again.run)).toEqual(traceOf(await runOf(scenarios[0])));
    expect(traceOf(again.run)).not.toEqual(traceOf(await runOf(scenarios[1])));
  });

  async function auditWith(invariant, fault) {
    const way = damage[invariant][fault];
    const [harm, mend] = typeof way === "function" ? way(again.world) : way;
    const { db } = again.world.server.installation;
    const audit = () => again.audit({ settled: true, only: { invariant, fault: new RegExp(fault) } });
    expect(await audit()).toBeUndefined();
    await db.execute(sql.raw(harm));
    return audit().finally(() => db.execute(sql.raw(mend)));
  }

  const faults = Object.entries(damage).flatMap(([invariant, ways]) =>
    Object.keys(ways).map((fault) => [invariant, fault]),
  );

  test.each(faults)("breaks “%s” with “%s” once its data is damaged", async (invariant, fault) => {
    expect(await auditWith(invariant, fault)).toMatchObject({ invariant });
  });

  test("says how to replay a failure, and what happened to its order", async () => {
    const failure = await auditWith("allocations add up", "amount paid is");
    const report = describeRun({ ...again.run, failure });

    expect(report).toMatch(
      /^Seed 19 broke "allocations add up"\.\nH-1001: The amount paid is \d+ fils, not \d+\n/,
    );
    expect(report).toMatch(/The last steps for H-1001:\n.*\(H-1001 \w+/s);
    expect(report).not.toContain("H-1002");
    expect(traceOf(again.run).join()).toContain("H-1002");
    expect(report).toContain("npm run simulate -- --seed 19 --days 4");
  });
});
