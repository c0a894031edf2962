import { autofill } from "../support/autofill.ts";
import { fiveSteps } from "../support/five-steps.ts";
import { sevenSteps } from "../support/seven-steps.ts";
import { expect, phone, test } from "../support/test.ts";

test.use({ viewport: phone });

const profile = {
  "given-name": "Sam",
  "family-name": "Haddad",
  tel: "+971501234567",
  email: "sam@example.com",
  "address-line1": "Marina Gate 1",
  "address-line2": "Flat 1204, Dubai Marina",
  "street-address": "Marina Gate 1, Flat 1204, Dubai Marina",
  "address-level2": "Dubai",
};

/** Counts every press that reaches the page. Choosing the saved profile is one more, in the browser's own menu. */
async function countingTaps(page) {
  let inMenus = 0;
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener("pointerdown", () => window.taps++, { capture: true });
  });
  return {
    total: async () => inMenus + (await page.evaluate(() => window.taps)),
    async fillFrom(field, saved = profile) {
      await field.click();
      await autofill(field, saved);
      inMenus++;
    },
  };
}

test("a customer with autofill books the seven steps in ten taps, the code aside", async ({
  page,
  laundry,
}) => {
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2/iframe"));
  const taps = await countingTaps(page);

  await flow.add();
  await page.getByRole("button", { name: "Earliest Today 10:00–11:00" }).click();
  await flow.button("Continue").click();
  await page.getByRole("button", { name: "Earliest at no extra cost" }).click();
  await flow.button("Continue").click();
  await taps.fillFrom(flow.field("First name"));
  await expect(flow.field("Phone number")).toHaveValue("50 123 4567");
  await expect(flow.field("Area")).toHaveValue("Dubai Marina, Dubai");
  await expect(page.getByRole("listbox")).toHaveCount(0);
  await flow.button("Next").click();
  await flow.confirmAndVerify();

  await flow.expectStep("Appointment Confirmed");
  expect(await taps.total()).toBe(10);
  expect(await laundry.orders()).toMatchObject([
    {
      ...{ customer_first_name: "Sam", customer_phone: "+971501234567", customer_email: "sam@example.com" },
      address: { street: "Marina Gate 1", details: "Flat 1204, Dubai Marina" },
      ...{
        pickup_date: "2027-01-11",
        pickup_time: "10:00-11:00",
        delivery_date: "2027-01-13",
        express: false,
      },
    },
  ]);
});

test("and the five steps in twelve, though the whole name arrives in one field", async ({
  page,
  laundry,
}) => {
  const flow = fiveSteps(page);
  const earliest = (leg) => page.getByRole("region", { name: leg }).getByRole("button", { name: "Earliest" });
  const { "family-name": _, ...oneName } = { ...profile, "given-name": "Sam Al Haddad" };
  await page.goto(laundry.url("/book"));
  const taps = await countingTaps(page);

  await taps.fillFrom(flow.field("Street or building"));
  await expect(flow.field("Street or building")).toHaveValue(profile["street-address"]);
  await flow.next();
  await earliest("Collection").click();
  await earliest("Delivery").click();
  await flow.next();
  await flow.next();
  await taps.fillFrom(flow.field("First name"), oneName);
  await expect(flow.field("Last name")).toHaveValue("Al Haddad");
  await flow.next();
  await flow.button("Complete").click();
  await flow.verify();

  await flow.expectStep("Appointment Confirmed");
  expect(await taps.total()).toBe(12);
  expect(await laundry.orders()).toMatchObject([
    { customer_first_name: "Sam", customer_last_name: "Al Haddad", customer_phone: "+971501234567" },
  ]);
});
