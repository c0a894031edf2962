import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { browserAfter, isSignedIn, tokenOf, visitorTo } from "../../testing/visitor.ts";

const upload = (by, csv, query = "") =>
  by.post(`/api/technicians/import${query}`, csv, { "content-type": "text/csv" });
const namesIn = async ({ owner }) => (await dataOf(owner.get("/api/technicians"))).map(({ name }) => name);

test("a phone number belongs to one technician, in any spelling", async () => {
  const { owner } = await createLaundry();

  const added = await owner.post("/api/technicians", { name: "Ali Hassan", phone: "050 123 4567" });
  const again = await owner.post("/api/technicians", { name: "Omar", phone: "+971501234567" });

  expect(added.data).toMatchObject({ phone: "+971501234567", active: true, rating: null, reviews: 0 });
  expect(again).toMatchObject({ status: 409, field: "phone", error: "Ali Hassan already has this number" });
});

test("a sign-in link works once, sets no password, and signs the old phone out", async () => {
  const laundry = await createLaundry();
  const oldPhone = await laundry.hire("technician");
  const token = tokenOf((await dataOf(laundry.owner.post(`/api/technicians/${oldPhone.id}/link`))).url);
  const visitor = visitorTo(laundry);

  const withPassword = await visitor.post("/api/access-link/password", { token, password: "fresh linen" });
  const newPhone = browserAfter(laundry, await visitor.post("/api/access-link/sign-in", { token }));
  const again = await visitor.post("/api/access-link/sign-in", { token });
  laundry.clock.advance({ days: 364 });

  expect([withPassword.status, again.status]).toEqual([404, 404]);
  expect([await isSignedIn(newPhone), await isSignedIn(oldPhone)]).toEqual([true, false]);
});

test("deactivating a technician signs them out and frees the stops that they have not started", async () => {
  const laundry = await createLaundry();
  const ali = await laundry.hire("technician");
  const [waiting, started] = [await laundry.book(), await laundry.book()];
  await laundry.advance(waiting, "pickup_dispatched", ali);
  await laundry.advance(started, "pickup_started", ali);

  const { data } = await laundry.owner.patch(`/api/technicians/${ali.id}`, { active: false });

  expect(data).toMatchObject({ active: false, stopsFreed: 1, stopsUnderWay: 1 });
  expect(await laundry.read(waiting)).toMatchObject({ stage: "confirmed", pickup_leg: { technician: null } });
  expect((await laundry.read(started)).pickup_leg.technician.id).toBe(ali.id);
  expect(await isSignedIn(ali)).toBe(false);
});

test("a preview saves nothing, the import adds the good rows, and importing again adds nobody", async () => {
  const laundry = await createLaundry();
  const csv = "\ufeffName;Phone\r\nAli;501234567\r\nOmar;9.71501E+11\r\n";

  const preview = await dataOf(upload(laundry.owner, csv, "?preview=true"));
  expect(preview).toMatchObject({ rows: [{ name: "Ali" }], refusals: [{ line: 3 }] });
  expect(await namesIn(laundry)).toEqual([]);
  const answers = await Promise.all([upload(laundry.owner, csv), upload(laundry.integrator, csv)]);

  expect(answers.map(({ data }) => data.rows.length).sort()).toEqual([0, 1]);
  expect(await namesIn(laundry)).toEqual(["Ali"]);
});

test("Excel's Unicode Text keeps an Arabic name", async () => {
  const laundry = await createLaundry();

  await upload(laundry.owner, Buffer.from("\ufeffName\tPhone\r\nمريم سعيد\t0557654321\r\n", "utf16le"));

  expect(await namesIn(laundry)).toEqual(["مريم سعيد"]);
});

test("5,000 rows are imported, and a longer, larger or wrongly sent file adds nobody", async () => {
  const laundry = await createLaundry();
  const listOf = (length) =>
    `Name,Phone\n${Array.from({ length }, (_, row) => `Ali,${501000000 + row}\n`).join("")}`;

  const answers = [
    await upload(laundry.owner, listOf(5001)),
    await upload(laundry.owner, listOf(1).padEnd(1024 * 1024 + 1)),
    await laundry.owner.post("/api/technicians/import", { name: "Ali" }),
    await upload(laundry.owner, ""),
  ];

  expect(answers.map(({ status }) => status)).toEqual([413, 413, 415, 400]);
  expect(await namesIn(laundry)).toEqual([]);
  await upload(laundry.owner, listOf(5000));
  expect(await namesIn(laundry)).toHaveLength(5000);
});
