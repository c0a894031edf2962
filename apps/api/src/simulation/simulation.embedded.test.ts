import { sql } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { describeRun } from "./describe-run.ts";
import { jobMishaps } from "./mishaps/job-mishaps.ts";
import { requestMishaps } from "./mishaps/request-mishaps.ts";
import { timedMishaps } from "./mishaps/timed-mishaps.ts";
import { screens } from "./people/screens.ts";
import { openForBusiness, play, playDays, worldFor } from "./play.ts";
import { removeTemplate } from "./world/storage.ts";

const scenarios = [19, 4, 18].map((seed) => ({ seed, days: 4 }));

const runs = new Map();
const runOf = (scenario) => runs.get(scenario) ?? runs.set(scenario, play(scenario)).get(scenario);
const traceOf = ({ journal }) => journal.lines.map(({ text }) => text);

afterAll(removeTemplate);

test.each(scenarios)("every invariant holds through $days days of seed $seed", async (scenario) => {
  const run = await runOf(scenario);

  if (run.failure) expect.fail(describeRun(run));
  expect(run.journal.tally.get("deliver")).toBeGreaterThan(0);
});

test("between them, those seeds do every errand and meet every mishap", async () => {
  const errands = Object.values(screens).flatMap((own) => own.map((screen) => screen.errands));
  const names = [...errands, requestMishaps, jobMishaps, timedMishaps].flatMap(Object.keys);
  const played = [];
  for (const scenario of scenarios) played.push(...(await runOf(scenario)).journal.tally.keys());

  expect(names).toEqual([...new Set(names)]);
  const advice = "Never played. Make it come up more often, or choose other seeds";
  expect(
    names.filter((name) => !played.includes(name)),
    advice,
  ).toEqual([]);
});

describe("a seed that is played again", () => {
  const again = {};

  beforeAll(async () => {
    again.world = await worldFor(scenarios[0]);
    again.audit = await openForBusiness(again.world);
    again.run = await playDays(scenarios[0], again.world, again.audit);
    return again.world.close;
  });

  test("takes the same steps, where another seed takes others", async () => {
    expect(traceOf(again.run)).toEqual(traceOf(await runOf(scenarios[0])));
    expect(traceOf(again.run)).not.toEqual(traceOf(await runOf(scenarios[1])));
  });

  const change = (table, where, [wrong, right]) =>
    [wrong, right].map((value) => `update ${table} set ${value} where ${where}`);
  const byOne = (column) => [`${column} = ${column} + 1`, `${column} = ${column} - 1`];
  const swap = (column, right, wrong) => [`${column} = '${wrong}'`, `${column} = '${right}'`];
  const first = (table, where = "true") => `id = (select min(id) from ${table} where ${where})`;

  const damage = {
    "one order per intention": change("order_events", first("order_events"), swap("event", "book", "note")),
    "no slot is oversold": change("partners", "slug = 'creek'", [
      `settings = settings || '{"stopsPerHour": 0}'`,
      `settings = settings || '{"stopsPerHour": 1}'`,
    ]),
    "history explains every state": change(
      "order_events",
      first("order_events"),
      swap("to_stage", "new", "ready"),
    ),
    "money counts once": change("payments", "method in ('cash', 'card_terminal')", byOne("amount_fils")),
    "cards agree with Stripe": change("payments", "method = 'online_card'", byOne("amount_fils")),
    "bills add up": change("orders", "number = 1001", byOne("paid_fils")),
    "documents are gapless and never change": change("invoices", first("invoices"), byOne("vat_fils")),
    "counters equal a recount": change("running_counts", "subject = 'orders'", byOne("change")),
    "points equal a recount": change("points_ledger", first("points_ledger"), byOne("points")),
  };

  async function auditWith([harm, mend]) {
    const { db } = again.world.server.installation;
    await db.execute(sql.raw(harm));
    const failure = await again.audit({ settled: true });
    await db.execute(sql.raw(mend));
    return failure;
  }

  test.each(Object.keys(damage))("breaks “%s” once its data is damaged", async (invariant) => {
    expect(await auditWith(damage[invariant])).toMatchObject({ invariant });
  });

  test("says how to replay a failure, and what happened to its order", async () => {
    const report = describeRun({ ...again.run, failure: await auditWith(damage["bills add up"]) });

    expect(report).toMatch(/^Seed 19 broke "bills add up"\.\nH-1001: The amount paid is \d+ fils, not \d+\n/);
    expect(report).toMatch(/The last steps for H-1001:\n.*\(H-1001 \w+/s);
    expect(report).not.toContain("H-1002");
    expect(traceOf(again.run).join()).toContain("H-1002");
    expect(report).toContain("npm run simulate -- --seed 19 --days 4");
  });
});
