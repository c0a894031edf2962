import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { aliOnTheRoad } from "../../testing/driving.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { eraseOldPhotos } from "./proofs.ts";

const jpeg = (content) => Buffer.concat([Buffer.from([0xff, 0xd8, 0xff]), Buffer.from(content)]);

async function afterCollecting() {
  const road = await aliOnTheRoad();
  await road.press("start");
  const { id } = await road.press({ kind: "complete", bagCount: 2 });
  const path = `/api/taps/${id}/photo`;
  const upload = (body, by = road.ali) => by.put(path, body, { "content-type": "image/jpeg" });
  const proofs = () => dataOf(road.laundry.owner.get(`/api/orders/${road.order.id}/proofs`));
  return { ...road, id, path, upload, proofs };
}

test("the office sees the first photo sent for a tap, and no other laundry does", async () => {
  const { laundry, path, upload, proofs } = await afterCollecting();
  await upload(jpeg("door"));
  await upload(jpeg("other"));

  expect(await proofs()).toMatchObject([{ leg: "pickup", completed: true, technicianName: "Ali" }]);
  expect((await laundry.owner.get(path)).text).toMatch(/door$/);
  expect((await (await createLaundry()).owner.get(path)).status).toBe(404);
});

test("a photo must be a small JPEG from the technician who tapped", async () => {
  const { laundry, upload, proofs } = await afterCollecting();

  expect((await upload(Buffer.from("<svg/>"))).error).toBe("A photo must be a JPEG image");
  expect((await upload(jpeg("x".repeat(512 * 1024)))).status).toBe(413);
  expect((await upload(jpeg("door"), await laundry.hire("technician"))).status).toBe(404);
  expect(await proofs()).toEqual([]);
  await upload(jpeg("door"));
  expect(await proofs()).toHaveLength(1);
});

test("an undone tap takes its photo with it, also one that arrives later", async () => {
  const { id, press, upload, proofs } = await afterCollecting();
  await upload(jpeg("door"));
  expect(await proofs()).toHaveLength(1);
  await press({ kind: "undo", tapId: id });

  expect((await upload(jpeg("door"))).status).toBe(200);
  expect(await proofs()).toEqual([]);
});

test("photos are erased after 90 days", async () => {
  const { laundry, upload, proofs } = await afterCollecting();
  await upload(jpeg("door"));

  laundry.clock.advance({ days: 90 });
  await eraseOldPhotos.run(laundry.installation);
  expect(await proofs()).toHaveLength(1);

  laundry.clock.advance({ days: 1 });
  await eraseOldPhotos.run(laundry.installation);
  expect(await proofs()).toEqual([]);
});
