import { expect, test } from "vitest";
import { assign, pressBulk } from "../../testing/boards.ts";
import { createLaundry } from "../../testing/laundry.ts";

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

test("simultaneous changes to different parts of an order are all kept", async () => {
  const laundry = await createLaundry();
  const [ali, bilal] = await times(2, () => laundry.hire("technician"));
  const orders = await times(8, () => laundry.book());

  await Promise.all(
    orders.flatMap((order) => [
      laundry.act(order, "accept"),
      assign(laundry, order, "pickup", ali),
      assign(laundry, order, "delivery", bilal),
      laundry.act(order, { action: "edit", priority: "urgent" }),
      laundry.act(order, { action: "edit", address: { street: "Cayan Tower", area: "Dubai Marina" } }),
    ]),
  );

  for (const order of orders) {
    expect(await laundry.read(order)).toMatchObject({
      stage: "confirmed",
      pickup_leg: { technician: { id: ali.id } },
      delivery_leg: { technician: { id: bilal.id } },
      priority: "urgent",
      address: { street: "Cayan Tower" },
      version: order.version + 5,
    });
    expect(await laundry.history(order)).toHaveLength(6);
  }
});

test("of eight people who saw the same version, one wins and seven are told", async () => {
  const laundry = await createLaundry();
  const technicians = await times(8, () => laundry.hire("technician"));
  const { id, version } = await laundry.book();

  const answers = await times(8, (index) =>
    laundry.owner.post(`/api/orders/${id}/actions`, {
      action: "assign",
      leg: "pickup",
      technicianId: technicians[index].id,
      version,
    }),
  );

  expect(answers.filter(({ code }) => code === "stale_version")).toHaveLength(7);
  const winner = technicians[answers.findIndex(({ success }) => success)];
  expect(await laundry.read({ id })).toMatchObject({
    version: version + 1,
    pickup_leg: { technician: { id: winner.id } },
  });
});

test("three people pressing Auto-assign at once accept each order once, and share the stops evenly", async () => {
  const laundry = await createLaundry();
  const technicians = await times(3, () => laundry.hire("technician"));
  await times(12, () => laundry.book({ address: null }, laundry.integrator));

  const reports = await times(3, () => pressBulk(laundry, "new", "accept_and_assign"));

  expect(reports.flat().filter(({ outcome }) => outcome === "done")).toHaveLength(12);
  const drivers = (await laundry.orders()).map(({ pickup_leg }) => pickup_leg.technician.id);
  expect(technicians.map(({ id }) => drivers.filter((driver) => driver === id).length)).toEqual([4, 4, 4]);
});
