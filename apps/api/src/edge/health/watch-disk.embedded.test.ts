import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { freshInstallation } from "../../testing/installation.ts";
import { createLaundry } from "../../testing/laundry.ts";

test("below the floor of free space nothing more is taken, the owner is told once, and it recovers by itself", async ({
  onTestFinished,
}) => {
  const base = await freshInstallation();
  onTestFinished(() => base.close());
  const disk = { hasRoom: true };
  const { owner, customer, book, orders } = await createLaundry({
    on: { ...base, embedded: { hasRoom: async () => disk.hasRoom } },
  });
  const { id } = await book({}, owner);
  const risks = async () => (await dataOf(owner.get("/api/system-status"))).risks;
  const refusal = { status: 503, code: "unavailable", error: expect.stringContaining("disk is full") };

  disk.hasRoom = false;

  expect(await customer.post("/api/orders", booking())).toMatchObject(refusal);
  expect(await owner.put(`/api/orders/${id}`, { status: "confirmed" })).toMatchObject(refusal);
  expect(await customer.get("/healthz")).toMatchObject(refusal);
  expect((await customer.post("/api/sign-in", { email: "a@example.com", password: "guess" })).status).toBe(
    401,
  );
  expect(await orders()).toMatchObject([{ id, status: "new" }]);
  expect(await dataOf(owner.get("/api/notifications"))).toMatchObject([{ kind: "disk_full" }]);
  expect(await risks()).toContain("full_disk");

  disk.hasRoom = true;

  expect((await customer.get("/healthz")).status).toBe(200);
  expect((await customer.post("/api/orders", booking())).status).toBe(201);
  expect(await risks()).not.toContain("full_disk");
});
