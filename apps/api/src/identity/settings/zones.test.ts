import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { newArea } from "../../testing/one-of-everything.ts";
import { outskirts, setZones, sharjah } from "../../testing/zones.ts";

const zonesOf = (laundry) => dataOf(laundry.customer.get("/api/zones"));
const edit = (laundry, was, zones) => laundry.owner.put("/api/zones", { zones, was: { zones: was } });

test("a key writes zones, and anyone reads them, from that laundry alone", async () => {
  const [laundry, other] = [await createLaundry(), await createLaundry()];

  await dataOf(laundry.integrator.put("/api/zones", { zones: [{ ...sharjah, weekdays: [3, 1, 3] }] }));

  expect(await zonesOf(laundry)).toEqual([sharjah]);
  expect(await zonesOf(other)).toEqual([]);
  const areas = await dataOf(laundry.customer.get("/api/areas"));
  expect(areas.filter(({ zoneId }) => zoneId === "sharjah").map(({ id }) => id)).toEqual(sharjah.areaIds);
});

test.each([
  [{ areaIds: ["sharjah-al-majaz"] }, 409, "Al Majaz, Sharjah is in both Sharjah and Outskirts"],
  [{ areaIds: ["atlantis"] }, 400, "No area has the id “atlantis”"],
  [{ weekdays: [] }, 400, "at least one day"],
  [{ name: "sharjah" }, 400, "the same name"],
  [{ id: "sharjah" }, 400, "the same id"],
  [{ deliveryFeeFils: -1 }, 400, "amount"],
])("a zone with %j is refused, and nothing is saved", async (fault, status, words) => {
  const laundry = await createLaundry();
  await setZones(laundry);

  const zones = [
    { ...sharjah, deliveryFeeFils: 1 },
    { ...outskirts, ...fault },
  ];

  expect(await laundry.owner.put("/api/zones", { zones })).toMatchObject({
    status,
    error: expect.stringContaining(words),
  });
  expect(await zonesOf(laundry)).toEqual([sharjah, outskirts]);
});

test("two people's edits merge, one is undone alone, and a change to the same fee clashes", async () => {
  const laundry = await createLaundry();
  const read = await setZones(laundry);
  const mine = [{ ...sharjah, deliveryFeeFils: 2000, areaIds: ["sharjah-al-majaz"] }, outskirts];
  const theirs = [{ ...sharjah, weekdays: [1, 3, 6], areaIds: ["dubai-deira", ...sharjah.areaIds] }];

  await Promise.all([dataOf(edit(laundry, read, mine)), dataOf(edit(laundry, read, theirs))]);
  expect(await zonesOf(laundry)).toEqual([
    { ...sharjah, deliveryFeeFils: 2000, weekdays: [1, 3, 6], areaIds: ["dubai-deira", "sharjah-al-majaz"] },
  ]);

  expect(await edit(laundry, read, [{ ...sharjah, deliveryFeeFils: 3000 }, outskirts])).toMatchObject({
    status: 409,
    code: "field_clash",
  });
  await dataOf(edit(laundry, mine, read));
  expect(await zonesOf(laundry)).toEqual(theirs);
});

test("two people cannot put one area in two zones", async () => {
  const laundry = await createLaundry();
  const read = await setZones(laundry);
  const withDeira = (zone) => ({ ...zone, areaIds: [...zone.areaIds, "dubai-deira"] });

  await dataOf(edit(laundry, read, [withDeira(sharjah), outskirts]));

  expect((await edit(laundry, read, [sharjah, withDeira(outskirts)])).status).toBe(409);
  expect((await zonesOf(laundry))[1]).toEqual(outskirts);
});

test("an area stays in its zone when it is renamed, and leaves it when it is removed", async () => {
  const laundry = await createLaundry();
  const { id } = (await dataOf(laundry.owner.post("/api/areas", newArea))).find(
    ({ name }) => name === newArea.name,
  );
  await setZones(laundry, [{ ...outskirts, areaIds: [id] }]);

  await dataOf(laundry.owner.put(`/api/areas/${id}`, { ...newArea, name: "Hatta Dam" }));
  expect(await zonesOf(laundry)).toMatchObject([{ areaIds: [id] }]);

  await dataOf(laundry.owner.delete(`/api/areas/${id}`));
  expect(await zonesOf(laundry)).toMatchObject([{ areaIds: [] }]);
});
