import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { tidyUp } from "../../edge/housekeeping/tidy-up.ts";
import { freshInstallation } from "../../testing/installation.ts";
import { rowsOf } from "./rows-of.ts";

test("the nightly tidy gives back the space of deleted rows, and counts those that are left", async () => {
  const installation = await freshInstallation();
  onTestFinished(installation.close);
  const { db } = installation;
  await db.execute(sql`create table "Odd name" as select generate_series(1, 5000) as number`);
  await db.execute(sql`delete from "Odd name" where number > 10`);

  await tidyUp.run(installation);

  const known = sql`select relpages as pages, reltuples::int as rows, attname as analysed
    from pg_class join pg_stats on tablename = relname where relname = 'Odd name'`;
  expect(await rowsOf(db, known)).toEqual([{ pages: 1, rows: 10, analysed: "number" }]);
});
