import { expect, expectAccessible, phone, test } from "./support/test.ts";

test.use({ viewport: phone });

async function cancelledOrder(laundry, changes) {
  const order = await laundry.book(changes);
  await laundry.act(order, { action: "cancel", note: "Travelling" });
  return order;
}

test("an old order's link shows no details, and leads to a blank booking at the same laundry", async ({
  page,
  laundry,
}) => {
  const { order_link: link } = await cancelledOrder(laundry);
  await page.goto(link);
  await expect(page.getByRole("main")).toContainText("Flat 1204, Marina Gate 1");
  laundry.clock.advance({ days: 3 * 365 });

  for (const address of [`${link}?again`, link]) {
    await page.goto(address);
    await expect(page.getByRole("heading", { name: "This link has closed" })).toBeVisible();
    expect(await page.content()).not.toMatch(/Marina Gate|Flat 1204|sam@example|123 ?4567/);
  }
  await expectAccessible(page);
  await page.getByRole("link", { name: "Book a new pickup" }).click();

  await expect(page).toHaveURL(`/v2?partner=${laundry.slug}&lang=en`);
  await expect(page.getByText("Wash & Fold").first()).toBeVisible();
});

test("the office is told in the chat that the customer cannot read it", async ({ office, laundry }) => {
  const order = await cancelledOrder(laundry);
  await office.goto(`/partner/chat?thread=${order.id}`);
  await expect(office.getByRole("textbox", { name: "Message" })).toBeVisible();
  laundry.clock.advance({ days: 90 });

  await office.reload();

  await expect(office.getByText("Please call or email them.")).toBeVisible();
  await expect(office.getByRole("textbox", { name: "Message" })).toBeHidden();
  await expectAccessible(office);
});

test("it speaks the language in which the order was booked", async ({ page, laundry }) => {
  const order = await cancelledOrder(laundry, { locale: "ar" });
  laundry.clock.advance({ days: 3 * 365 });

  await page.goto(order.order_link);

  await expect(page.getByRole("heading", { name: "انتهت صلاحية هذا الرابط" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "احجز استلامًا جديدًا" }).click();
  await expect(page).toHaveURL(`/v2?partner=${laundry.slug}&lang=ar`);
});
