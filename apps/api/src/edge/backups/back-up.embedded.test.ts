import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { newPhone } from "../../testing/bookings.ts";
import { laundryOnDisk } from "../../testing/on-disk.ts";
import { backUp } from "./back-up.ts";
import { readBackup } from "./read-backup.ts";

test("bookings go on while the embedded database is backed up, and the backup is still of one moment", async () => {
  const { installation, env, book, integrator } = await laundryOnDisk();
  const bookOne = () => book({ customerDetails: { phoneNumber: newPhone() } }, integrator);
  const file = join(env.DATA_DIR, "backup.gz");
  const booked = [await bookOne()];

  let isDone = false;
  const backup = backUp(installation, file).finally(() => {
    isDone = true;
  });
  while (!isDone) {
    booked.push(await bookOne());
    await setTimeout(booked.length * 5);
  }
  await backup;

  const rows = { orders: [], customers: [], legs: [], order_events: [] };
  for await (const { table, row } of (await readBackup(file)).entries) rows[table]?.push(row);
  const ids = rows.orders.toSorted((a, b) => a.number - b.number).map(({ id }) => id);
  // Had the backup held the database, only the booking that waited for it would be missing.
  expect(booked.length - ids.length).toBeGreaterThan(1);
  expect(ids.length).toBeGreaterThan(1);
  expect(ids).toEqual(booked.slice(0, ids.length).map(({ id }) => id));
  expect([rows.customers.length, rows.legs.length / 2, rows.order_events.length]).toEqual(
    Array(3).fill(ids.length),
  );
  expect(existsSync(join(env.DATA_DIR, "database.copy"))).toBe(false);
});

test("a backup that cannot be written throws its cause, and the next one works", async () => {
  const { installation, env } = await laundryOnDisk();

  await expect(backUp(installation, join(env.DATA_DIR, "nowhere", "backup.gz"))).rejects.toMatchObject({
    code: "ENOENT",
  });

  await backUp(installation, join(env.DATA_DIR, "backup.gz"));
  expect(existsSync(join(env.DATA_DIR, "backup.gz"))).toBe(true);
});
