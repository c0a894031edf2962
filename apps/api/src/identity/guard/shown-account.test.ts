import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

test("a window that shows one account neither reads nor writes as whoever has since signed in", async () => {
  const [shown, other] = [await createLaundry(), await createLaundry()];
  const window = { "hamper-account": shown.owner.id };
  const tryAll = async (browser) => [
    (await browser.get("/api/orders", window)).code,
    (await browser.patch("/api/settings", { stopsPerHour: 7 }, window)).code,
    (await browser.post("/api/orders", booking(), window)).code,
  ];

  expect(await tryAll(other.owner)).toEqual(Array(3).fill("other_account"));
  expect(await tryAll(await shown.hire("manager"))).toEqual(Array(3).fill("other_account"));
  expect(await tryAll(shown.customer)).toEqual(Array(3).fill("unauthenticated"));
  for (const { owner, orders } of [shown, other]) {
    expect((await dataOf(owner.get("/api/settings"))).stopsPerHour).not.toBe(7);
    expect(await orders()).toEqual([]);
  }
  expect(await tryAll(shown.owner)).toEqual(Array(3).fill(undefined));
});
