import { expect, expectAccessible, phone, test } from "../support/test.ts";

test.use({ viewport: phone, laundryOptions: { settings: { name: "مغسلة المارينا" } } });

test("a customer switches to Arabic, books, and finds their order page in Arabic", async ({
  page,
  laundry,
}) => {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const expectNoEnglish = async () => {
    const text = (await page.locator("main").innerText()).replace(/English|QR|http\S+|\S+@\S+/g, "");
    expect(text).toMatch(/\p{Script=Arabic}/u);
    expect(text).not.toMatch(/[a-z]{2}/i);
    await expectAccessible(page);
  };
  await page.goto(laundry.url("/v2/iframe"));
  await expect(page.getByRole("heading", { name: "Select a service" })).toBeVisible();
  const script = await page.request.get(await page.locator("script[src]").getAttribute("src"));
  expect(await script.text()).toContain("Select a service");
  expect(await script.text()).not.toContain("اختر خدمة");

  await page.getByRole("link", { name: "العربية" }).click();
  await expect(page.getByRole("heading", { name: "اختر خدمة" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await expectNoEnglish();
  await page.getByRole("article", { name: "غسيل وطي" }).getByRole("button", { name: "أضف" }).click();
  for (const [day, time] of [
    ["غدًا", "10:00–11:00"],
    ["بعد يومين", "9:00 ص - 7:00 م"],
  ]) {
    await page.getByRole("radio", { name: day }).check();
    await page.getByRole("radio", { name: time }).check();
    await expectNoEnglish();
    await button("متابعة").click();
  }
  await page.getByLabel("الاسم الأول").fill("ليلى");
  await page.getByLabel("رقم الهاتف").fill("٠٥٠١٢٣٤٥٦٨");
  await page.getByLabel("البريد الإلكتروني").fill("layla@example.com");
  await page.getByLabel("الشارع أو المبنى").fill("برج الأميرة");
  await page.getByLabel(/^المنطقة/).fill("البرشاء");
  await page.getByRole("option", { name: "البرشاء دبي" }).click();
  await button("التالي").click();
  await expect(page.getByText("9:00 ص - 7:00 م")).toHaveCSS("direction", "rtl");
  await expectNoEnglish();
  await button("تأكيد الحجز").click();
  await page.getByLabel("رمز التحقق").fill(/\d{4}/.exec(await page.getByText("رمزك هو").innerText())[0]);
  await button("تأكيد الرقم").click();
  await expect(page.getByRole("heading", { name: "تم تأكيد الموعد" })).toBeVisible();
  await expectNoEnglish();

  const [order] = await laundry.orders();
  expect(order).toMatchObject({ customer_phone: "+971501234568", total_amount: 65 });
  await page.goto(order.order_link);
  await expect(page.getByText("وصلنا حجزك")).toBeVisible();
  await expectNoEnglish();
});

test("the dashboard remembers its language", async ({ office }) => {
  await office.goto("/partner/bookings/all");

  await office.getByRole("button", { name: "Account of Owner" }).click();
  await office.getByRole("menuitem", { name: "العربية" }).click();
  await expect(office.getByRole("heading", { name: "كل المهام" })).toBeVisible();
  await office.goto("/partner/users");

  await expect(office.getByRole("heading", { level: 1 })).toContainText("المستخدم");
});
