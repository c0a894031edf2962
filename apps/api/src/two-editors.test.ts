import { expect, test } from "vitest";
import { dataOf } from "./testing/client.ts";
import { createLaundry } from "./testing/laundry.ts";
import { newArea } from "./testing/one-of-everything.ts";

const same = (data) => data;
const withId = (list, wanted) => list.find(({ id }) => id === wanted);

/** For each kind of record: its address, how to find it in an answer, and two fields. The first takes either of two values. */
const records = {
  async user({ hire }) {
    const { id } = await hire("manager");
    return [`/api/users/${id}`, same, ["firstName", "Noor", "Nora"], ["role", "coordinator"]];
  },
  async technician({ hire }) {
    return [
      `/api/technicians/${(await hire("technician")).id}`,
      same,
      ["name", "Ali", "Omar"],
      ["phone", "+971501110000"],
    ];
  },
  profile: () => ["/api/account", same, ["lastName", "Khan", "Kahn"], ["phone", "+971501110000"]],
  settings: () => ["/api/settings", same, ["minimumOrderFils", 5000, 4000], ["helpPhone", "800 1"]],
  service: () => [
    "/api/settings/services/wash-fold",
    ({ services }) => withId(services, "wash-fold"),
    ["name", "Wash", "Bag"],
    ["hidden", true],
  ],
  async webhook({ owner }) {
    const at = (path) => `https://example.invalid/${path}`;
    const { id } = await dataOf(owner.post("/api/webhooks", { url: at("") }));
    return [`/api/webhooks/${id}`, same, ["url", at("a"), at("b")], ["events", ["order.paid"]]];
  },
  "route settings": () => ["/api/planner/settings", same, ["speedKmh", 40, 50], ["minutesPerStop", 9]],
};

test.each(Object.keys(records))(
  "two people's changes to one %s merge, and a clash saves nothing",
  async (kind) => {
    const laundry = await createLaundry();
    const [path, find, [field, theirs, mine], [otherField, other]] = await records[kind](laundry);
    const patch = (body) => laundry.owner.patch(path, body);
    const read = async () => find(await dataOf(patch({})));
    const opened = await read();
    const was = { [field]: opened[field], [otherField]: opened[otherField] };
    await dataOf(patch({ [field]: theirs, was }));

    expect(await patch({ [field]: mine, [otherField]: other, was })).toMatchObject({
      status: 409,
      code: "field_clash",
      clashes: [{ field, mine, theirs }],
    });
    expect(await read()).toMatchObject({ ...was, [field]: theirs });

    await dataOf(patch({ ...was, [otherField]: other, was }));
    await dataOf(patch({ [field]: theirs, was }));
    expect(await read()).toMatchObject({ [field]: theirs, [otherField]: other });
  },
);

test("a full price list merges row by row, even when both save at once", async () => {
  const priceList = Array.from({ length: 1999 }, (_, index) => ({
    id: `an-item-of-the-price-list-no-${index}`,
    serviceId: "clean-iron",
    name: `Embroidered evening kandura ${index}`,
    nameAr: `كندورة مطرزة للمناسبات ${index}`,
    priceFils: 1000,
    ...{ category: "Traditional", categoryAr: "ملابس تقليدية", unit: "piece" },
  }));
  const { owner } = await createLaundry({ settings: { priceList } });
  const save = (list) => owner.patch("/api/settings", { priceList: list, was: { priceList } });
  const [first, second, ...rest] = priceList;
  const added = { ...first, id: "added" };

  await Promise.all([
    dataOf(save([{ ...first, priceFils: 1200 }, second, ...rest, added])),
    dataOf(save([{ ...first, name: "Kandura" }, ...rest])),
  ]);

  const merged = [{ ...first, name: "Kandura", priceFils: 1200 }, ...rest, added];
  expect((await owner.get("/api/settings")).data.priceList).toEqual(merged);
});

test("two first changes to a technician's shift merge, unless together they make no shift", async () => {
  const { owner, hire } = await createLaundry();
  const [ali, omar] = [await hire("technician"), await hire("technician")];
  const { usualShift } = await dataOf(owner.get("/api/planner/settings"));
  const shifts = { [ali.id]: usualShift, [omar.id]: usualShift };
  const save = (changes) =>
    owner.patch("/api/planner/settings", {
      shifts: { ...shifts, [ali.id]: { ...usualShift, ...changes } },
      was: { shifts },
    });

  await dataOf(save({ starts: "14:00" }));

  expect((await save({ vanBags: 20 })).data.shifts).toEqual({
    [ali.id]: { ...usualShift, starts: "14:00", vanBags: 20 },
  });
  expect(await save({ ends: "12:00" })).toMatchObject({ status: 400, field: `shifts.${ali.id}.ends` });
});

test("an area is sent whole, and only what differs from was is changed", async () => {
  const { owner } = await createLaundry();
  const { id } = (await dataOf(owner.post("/api/areas", newArea))).find(({ name }) => name === newArea.name);
  const save = (changes) => owner.put(`/api/areas/${id}`, { ...newArea, ...changes, was: newArea });

  await dataOf(save({ name: "Hatta Dam" }));

  expect(withId((await save({ latitude: 24.9 })).data, id)).toMatchObject({
    name: "Hatta Dam",
    latitude: 24.9,
  });
  expect((await save({ name: "Hatta Fort" })).clashes).toEqual([
    { field: "name", mine: "Hatta Fort", theirs: "Hatta Dam" },
  ]);
});
