import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { sharedInstallation } from "../../testing/installation.ts";
import { rootCause } from "./failures.ts";
import { connectionTo } from "./open-embedded.ts";
import { prepared } from "./prepared.ts";
import { rowsOf } from "./rows-of.ts";
import { startPglite } from "./start-pglite.ts";

const { db, listen } = await sharedInstallation();
const share = (tx, parts) => rowsOf(tx, sql`select 12 / ${parts}::int as share`);
const keptLike = (text) =>
  rowsOf(
    db,
    sql`select (generic_plans + custom_plans)::int as runs from pg_prepared_statements where statement like ${text}`,
  );

test("a statement is parsed once, and a failure spoils only its own transaction", async () => {
  expect(await db.transaction((tx) => share(tx, 4))).toEqual([{ share: 3 }]);

  const failure = await db.transaction((tx) => share(tx, 0)).catch(rootCause);

  expect(failure.code).toBe("22012");
  expect(await db.transaction((tx) => Promise.all([share(tx, 6), share(tx, null)]))).toEqual([
    [{ share: 2 }],
    [{ share: null }],
  ]);
  expect(await keptLike("select 12 / %")).toEqual([{ runs: 3 }]);
});

test("statements that go unused are let go, and prepared again if they return", async () => {
  const numbered = (tx, number) => rowsOf(tx, sql`select ${1}::int + ${sql.raw(String(number))} as numbered`);

  await db.transaction(async (tx) => {
    for (let number = 0; number < 400; number++) await numbered(tx, number);
  });

  // The statement that asks is the 300th.
  expect(await keptLike("% as numbered")).toHaveLength(299);
  expect(await db.transaction((tx) => numbered(tx, 0))).toEqual([{ numbered: 1 }]);
});

const readSetting = prepared((db) =>
  db.select({ mood: sql`mood` }).from(sql`current_setting(${sql.placeholder("name")}, true) mood`),
);

test("a prepared statement never slips into someone else's transaction", async () => {
  const { inside, outside } = await db.transaction(async (tx) => {
    await tx.execute(sql`set local hamper.mood = 'busy'`);
    const outside = readSetting(db, { name: "hamper.mood" });
    await new Promise((resolve) => setTimeout(resolve, 100));
    return { inside: await readSetting(tx, { name: "hamper.mood" }), outside };
  });

  expect(inside).toEqual([{ mood: "busy" }]);
  expect(await outside).toEqual([{ mood: "" }]);
});

test("a transaction that has ended runs nothing more", async () => {
  const ended = await db.transaction(async (tx) => tx);

  for (const late of [() => share(ended, 4), () => readSetting(ended, { name: "hamper.mood" })])
    expect((await late().catch(rootCause)).message).toBe("Transaction is closed");
});

test("statements that arrive as the database closes are refused, and say why", async () => {
  const { db, close } = connectionTo(await startPglite({}));
  const ask = () => readSetting(db, { name: "application_name" }).then(() => "ran", rootCause);
  const before = await ask();

  const closing = close();
  const during = await Promise.all([ask(), ask(), ask(), ask(), ask()]);
  await closing;

  expect(before).toBe("ran");
  for (const outcome of [...during, await ask()]) expect(String(outcome)).toMatch(/^ran$|PGlite is clos/);
  expect((await ask()).message).toBe("PGlite is closed");
});

test("values come back as PGlite's own query gives them", async () => {
  const columns = `null as nothing, '' as empty, 7 as seven, '{"a": [1]}'::jsonb as json, array['x', 'y'] as list, '\\x00ff'::bytea as bytes`;

  const kept = await rowsOf(db, sql`select ${sql.raw(columns)}, ${"ليلى 🧺"}::text as name`);

  expect(kept).toEqual(await rowsOf(db, sql.raw(`select ${columns}, 'ليلى 🧺' as name`)));
  expect(kept).toMatchObject([{ nothing: null, empty: "", json: { a: [1] }, name: "ليلى 🧺" }]);
});

test("a NOTIFY is heard, inside a transaction or alone", async () => {
  const heard = [];
  const stop = await listen("kept_plans", (word) => heard.push(word));

  await db.execute(sql`select pg_notify('kept_plans', ${"alone"})`);
  await db.transaction((tx) => tx.execute(sql`select pg_notify('kept_plans', ${"inside"})`));
  await stop();

  expect(heard).toEqual(["alone", "inside"]);
});
