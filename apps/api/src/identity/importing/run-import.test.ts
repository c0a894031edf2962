import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { runImport } from "./run-import.ts";

const column = { columns: [{ key: "name", label: "Name", headings: [] }], needs: [["name"]] };

function run(laundry, rows, query, kindsRun) {
  const file = Buffer.from(`Name\n${"Ali\n".repeat(rows)}`);
  const upload = { partnerId: laundry.id, file, encoding: "utf-8", query };
  return runImport(laundry.installation, { ...column, run: kindsRun }, upload);
}

test("any server tells the laundry how far its import has come, until it ends or fails", async () => {
  const [laundry, other] = [await createLaundry(), await createLaundry()];
  const progress = randomUUID();
  const seen = [];

  const failing = run(laundry, 5, { progress }, async ({ rows }, { inBatches }) => {
    for await (const _ of inBatches(rows, 2)) {
      seen.push(await dataOf(laundry.owner.get(`/api/imports/${progress}`)));
      expect((await other.owner.get(`/api/imports/${progress}`)).status).toBe(404);
    }
    throw new Error("The database went away");
  });

  await expect(failing).rejects.toThrow("The database went away");
  expect(seen).toEqual([0, 2, 4].map((done) => ({ done, total: 5 })));
  expect((await laundry.owner.get(`/api/imports/${progress}`)).status).toBe(404);
});

test("50,000 rows are all counted, but only 5,000 of each outcome are listed", async () => {
  const { counts, outcomes } = await run(await createLaundry(), 50_000, {}, async ({ rows }) => ({
    outcomes: rows.map(({ line }) => ({ line, outcome: line > 50_000 ? "refused" : "added", text: "" })),
  }));

  expect(counts).toMatchObject({ added: 49_999, refused: 1 });
  expect(outcomes).toHaveLength(5001);
  expect(outcomes.at(-1)).toMatchObject({ line: 50_001, outcome: "refused" });
});
