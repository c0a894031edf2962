import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../server.ts";
import { freshInstallation } from "../../testing/installation.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { linkOf } from "../../testing/order-link.ts";
import { openScreen } from "../../testing/screen.ts";

test("once the lost connection to the database's news is back, every open screen refreshes", async () => {
  const installation = await freshInstallation();
  const laundry = await createLaundry({ on: installation });
  await listen(laundry.app, laundry.installation);
  onTestFinished(() => laundry.app.close().then(installation.close));
  const order = await laundry.book();
  const dashboard = await openScreen(laundry, laundry.owner);
  const orderPage = await openScreen(laundry, {}, linkOf(order, "/live"));

  await installation.db.execute(sql`
    select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and query like 'listen %'`);

  // The dashboard refreshes everything when its stream ends.
  expect(await dashboard.until()).toMatch(/^:\n\n/);
  expect(await orderPage.until("data: order\n\n")).toContain("data: order\n\n");
  const reopened = await openScreen(laundry, laundry.owner);
  await laundry.book();
  expect(await reopened.until("data: orders")).toContain("data: orders");
});
