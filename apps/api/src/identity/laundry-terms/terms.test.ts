import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

const blank = { text: "", textAr: "", url: "", urlAr: "" };
const tenTimes = { ...blank, text: "Ten times the charge.", textAr: "عشرة أضعاف الأجرة." };
const policy = { ...blank, url: "https://laundry.example/privacy" };

const publish = (caller, terms) => dataOf(caller.patch("/api/terms", terms));
const historyOf = ({ owner }) => dataOf(owner.get("/api/settings/terms"));

test("each change is a new version, and anyone can read the earlier ones", async () => {
  const laundry = await createLaundry();
  const { owner, integrator, customer } = laundry;
  expect(await dataOf(customer.get("/api/terms"))).toBeNull();

  const first = await publish(owner, { liability: tenTimes });
  const second = await publish(integrator, { privacy: { url: policy.url } });

  expect(first).toMatchObject({ version: 1, liability: tenTimes, uncollected: blank, privacy: blank });
  expect(second).toMatchObject({ version: 2, liability: tenTimes, uncollected: blank, privacy: policy });
  expect(await dataOf(customer.get("/api/terms"))).toEqual(second);
  expect(await dataOf(customer.get("/api/terms/1"))).toEqual(first);
  expect(await customer.get("/api/terms/3")).toMatchObject({ status: 404, code: "not_found" });
  const history = await historyOf(laundry);
  expect(history.map(({ version }) => version)).toEqual([2, 1]);
  expect(new Set(history.map(({ by }) => by).filter(Boolean)).size).toBe(2);
});

test("the same terms sent twice at once are one version", async () => {
  const laundry = await createLaundry();
  const change = { liability: tenTimes, was: { liability: blank } };

  const answers = await Promise.all([publish(laundry.owner, change), publish(laundry.owner, change)]);

  expect(answers.map(({ version }) => version)).toEqual([1, 1]);
  expect(await historyOf(laundry)).toHaveLength(1);
});

test("two people's changes are merged, unless they changed the same words", async () => {
  const laundry = await createLaundry();
  const { owner } = laundry;
  const from = (clause) => ({ liability: { ...blank, ...clause }, was: { liability: blank } });
  await publish(owner, from({ text: tenTimes.text }));

  const merged = await publish(owner, from({ textAr: tenTimes.textAr }));
  const clash = await owner.patch("/api/terms", from({ text: "Five times." }));

  expect(merged).toMatchObject({ version: 2, liability: tenTimes });
  expect(clash).toMatchObject({ status: 409, code: "field_clash" });
  expect(await historyOf(laundry)).toHaveLength(2);
});

test("emptying every topic withdraws the terms, and their numbers carry on afterwards", async () => {
  const laundry = await createLaundry();
  const { owner, customer } = laundry;
  await publish(owner, { liability: tenTimes });

  expect(await publish(owner, { liability: {} })).toBeNull();

  expect(await dataOf(customer.get("/api/terms"))).toBeNull();
  expect((await dataOf(customer.get("/api/terms/1"))).liability).toEqual(tenTimes);
  expect((await publish(owner, { privacy: policy })).version).toBe(3);
  expect((await historyOf(laundry)).map(({ withdrawn }) => withdrawn)).toEqual([false, true, false]);
});

test.each([
  ["privacy.url", { url: "javascript:alert(1)" }],
  ["privacy.url", { url: "laundry.example/privacy" }],
  ["privacy.url", { url: "https://" }],
  ["privacy.urlAr", { urlAr: "https://laundry.example/our terms" }],
  ["privacy.text", { text: "x".repeat(2001) }],
  ["privacy.link", { link: "https://laundry.example" }],
])("a bad %s is refused, and nothing is published", async (field, privacy) => {
  const laundry = await createLaundry();

  const answer = await laundry.owner.patch("/api/terms", { liability: tenTimes, privacy });

  expect(answer).toMatchObject({ status: 400, code: "invalid", field });
  expect(await historyOf(laundry)).toEqual([]);
});

test("another laundry's terms are not ours", async () => {
  const [ours, theirs] = [await createLaundry(), await createLaundry()];
  await publish(theirs.owner, { liability: tenTimes });

  expect((await theirs.customer.get("/api/terms/1")).status).toBe(200);
  expect((await ours.customer.get("/api/terms/1")).status).toBe(404);
  expect(await historyOf(ours)).toEqual([]);
});
