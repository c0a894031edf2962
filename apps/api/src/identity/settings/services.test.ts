import { expect, test } from "vitest";
import { createLaundry } from "../../testing/laundry.ts";

const terms = {
  "seven-step": { priceFils: 4500, turnaroundDays: 2 },
  "five-step": { priceFils: 4000, turnaroundDays: 2 },
};
const curtains = { name: "Curtains & Rugs", nameAr: "ستائر وسجاد", description: "Per panel.", terms };
const offered = async ({ customer }, query = "") => (await customer.get(`/api/services${query}`)).data;

test("a new service is booked at each flow's own price", async () => {
  const laundry = await createLaundry();
  expect((await laundry.owner.post("/api/settings/services", curtains)).status).toBe(201);

  const selectedServices = [{ id: "curtains-rugs" }];
  expect((await laundry.book({ selectedServices })).total_amount).toBe(45);
  expect((await laundry.book({ selectedServices, flow: "five-step" })).total_amount).toBe(40 + 10);
});

test("Arabic words are used where the partner gave them", async () => {
  const laundry = await createLaundry();
  await laundry.owner.post("/api/settings/services", curtains);

  expect((await offered(laundry, "?lang=ar")).at(-1)).toMatchObject({
    name: "ستائر وسجاد",
    description: "Per panel.",
  });
  expect((await offered(laundry)).at(-1).name).toBe("Curtains & Rugs");
});

test("every name gets an id of its own, even when added at the same moment", async () => {
  const laundry = await createLaundry();
  const names = ["Wash & Fold", "Wash fold", "سجاد", "Café linen", "x".repeat(100)];

  await Promise.all(names.map((name) => laundry.owner.post("/api/settings/services", { name, terms })));

  const added = (await offered(laundry)).slice(5).map(({ id }) => id);
  expect(added.sort()).toEqual(["cafe-linen", "service", "wash-fold-2", "wash-fold-3", "x".repeat(36)]);
});

test("an edit changes only what it names, and never an existing order", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book();

  await laundry.owner.patch("/api/settings/services/clean-iron", { terms, position: 0 });

  expect((await offered(laundry))[0]).toMatchObject({ name: "Clean & Iron", icon: "shirt", priceFils: 4500 });
  expect((await laundry.read(order)).total_amount).toBe(69);
  expect((await laundry.book()).total_amount).toBe(110);
});

test("services can be hidden, but not the last one", async () => {
  const laundry = await createLaundry();
  const answers = [];
  for (const { id } of await offered(laundry)) {
    answers.push(await laundry.owner.patch(`/api/settings/services/${id}`, { hidden: true }));
  }

  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200, 400]);
  expect(answers[4].error).toBe("At least one service must stay visible, or nobody could book");
  expect((await offered(laundry)).map(({ id }) => id)).toEqual(["sneakers-cleaning"]);
});

test("another laundry's service is not found, and an id cannot be changed", async () => {
  const [ours, theirs] = [await createLaundry(), await createLaundry()];
  await ours.owner.post("/api/settings/services", curtains);
  const path = "/api/settings/services/curtains-rugs";

  expect((await theirs.owner.patch(path, { hidden: true })).status).toBe(404);
  expect((await ours.owner.patch(path, { id: "rugs" })).error).toBe("id is not a known field");
  expect((await offered(ours)).at(-1).id).toBe("curtains-rugs");
});
