import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { freshInstallation } from "../../testing/installation.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { confirmDeliveries } from "./confirm-deliveries.ts";

test("a delivery confirms itself once after 48 hours, unless a complaint is open", async ({
  onTestFinished,
}) => {
  // The sweep covers every partner, so it gets a database to itself.
  const on = await freshInstallation();
  onTestFinished(() => on.close());
  const laundry = await createLaundry({ on });
  const quiet = await laundry.advance(await laundry.book(), "pending_confirmation");
  const disputed = await laundry.advance(await laundry.book(), "pending_confirmation");
  const complaint = await dataOf(
    laundry.owner.post(`/api/orders/${disputed.id}/complaints`, { reason: "item_missing" }),
  );
  const sweep = async () => {
    await Promise.all([
      confirmDeliveries.run(laundry.installation),
      confirmDeliveries.run(laundry.installation),
    ]);
    return [(await laundry.read(quiet)).stage, (await laundry.read(disputed)).stage];
  };

  laundry.clock.advance({ hours: 47, minutes: 59 });
  expect(await sweep()).toEqual(["pending_confirmation", "pending_confirmation"]);

  laundry.clock.advance({ minutes: 1 });
  expect(await sweep()).toEqual(["delivered", "pending_confirmation"]);
  expect((await laundry.read(quiet)).version).toBe(quiet.version + 1);

  await dataOf(laundry.owner.post("/api/complaints/close", { ids: [complaint.id], status: "resolved" }));
  expect(await sweep()).toEqual(["delivered", "delivered"]);
});
