import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

async function find({ owner }, typed) {
  const found = await dataOf(owner.get(`/api/quick-find?q=${encodeURIComponent(typed)}`));
  return found.map(({ ref_no }) => ref_no);
}

test("an order is found by reference, name or phone in any spelling", async () => {
  const laundry = await createLaundry();
  const { ref_no } = await laundry.book({ customerDetails: { firstName: "Zoë", phoneNumber: "0587654321" } });
  await laundry.book();

  const phones = ["058 765 4321", "+971 (0)58 765 4321", "00971587654321", "٠٥٨٧٦٥٤٣٢١"];
  for (const typed of [ref_no, ref_no.replace("H-", "h "), "ZOE", ...phones]) {
    expect(await find(laundry, typed), typed).toEqual([ref_no]);
  }
  expect(await find(laundry, "%")).toEqual([]);
});

test("an old order's reference is not crowded out by newer orders that contain its digits", async () => {
  const laundry = await createLaundry();
  const old = await laundry.book();
  const digits = old.ref_no.slice(2);
  for (let count = 0; count < 8; count++) {
    await laundry.book({ customerDetails: { phoneNumber: `05${digits.padStart(8, "0")}` } });
  }

  const found = await find(laundry, digits);

  expect(found).toHaveLength(8);
  expect(found[0]).toBe(old.ref_no);
});

test("another laundry's reference finds nothing", async () => {
  const laundry = await createLaundry();
  const { ref_no } = await laundry.book();

  expect(await find(laundry, ref_no)).toEqual([ref_no]);
  expect(await find(await createLaundry(), ref_no)).toEqual([]);
});
