import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { jpeg } from "../../testing/one-of-everything.ts";

const post = ({ owner }, image = jpeg, headers = {}) =>
  owner.post("/api/settings/photos", image, { "content-type": "image/png", ...headers });
const upload = async (laundry) => (await dataOf(post(laundry))).id;
const kept = async ({ owner }) => (await dataOf(owner.get("/api/settings/home"))).photoIds;
const choose = ({ owner }, photoId) => owner.patch("/api/settings", { photoId });

test("a photo is stored once however often it is sent, and must really be a small picture", async () => {
  const laundry = await createLaundry();
  const once = { "idempotency-key": "the-same-upload" };

  const { id } = await dataOf(post(laundry, jpeg, once));

  expect((await post(laundry, jpeg, once)).data).toEqual({ id });
  expect((await post(laundry, Buffer.from("<svg/>"))).status).toBe(415);
  expect((await post(laundry, Buffer.concat([jpeg, Buffer.alloc(256 * 1024)]))).status).toBe(413);
  expect(await kept(laundry)).toEqual([id]);
  expect((await laundry.customer.get(`/photos/${id}`)).headers["content-type"]).toBe("image/jpeg");
  expect((await laundry.owner.get("/api/settings")).data.photoId).toBeNull();
});

test("the photo in use is kept with the last five uploads, so a replaced one can be chosen again", async () => {
  const laundry = await createLaundry();
  const [first, dropped] = [await upload(laundry), await upload(laundry)];
  await dataOf(choose(laundry, first));
  const later = [];
  for (let count = 0; count < 5; count++) later.unshift(await upload(laundry));

  expect(await kept(laundry)).toEqual([...later, first]);
  expect(await choose(laundry, dropped)).toMatchObject({ status: 400, field: "photoId" });
  await dataOf(choose(laundry, later[0]));
  expect((await choose(laundry, first)).data.photoId).toBe(first);
});

test("a photo can be removed only once it is off the page, and another laundry's cannot be chosen", async () => {
  const [ours, theirs] = [await createLaundry(), await createLaundry()];
  const id = await upload(ours);
  await dataOf(choose(ours, id));

  expect((await theirs.owner.patch("/api/settings", { photoId: id, headline: "Ours" })).status).toBe(400);
  expect((await theirs.owner.get("/api/settings")).data).toMatchObject({ photoId: null, headline: "" });
  expect((await ours.owner.delete(`/api/settings/photos/${id}`)).status).toBe(409);
  expect((await ours.customer.get(`/photos/${id}`)).status).toBe(200);

  await dataOf(choose(ours, null));
  await dataOf(ours.owner.delete(`/api/settings/photos/${id}`));
  expect((await ours.customer.get(`/photos/${id}`)).status).toBe(404);
});
