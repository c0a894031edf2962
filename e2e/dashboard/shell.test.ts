import { expect, expectAccessible, phone, test } from "../support/test.ts";

test("the sidebar folds with Ctrl or Cmd+B, is remembered for a week, and is a drawer on a phone", async ({
  office,
}) => {
  const menu = office.getByRole("navigation", { name: "Main menu" });
  await office.goto("/partner/notifications");
  await expect(office.getByRole("banner")).toContainText("Partner Dashboard");
  await expect(menu).toHaveCSS("width", "256px");

  await office.keyboard.press("Control+b");
  await expect(menu).toHaveCSS("width", "48px");
  const cookie = (await office.context().cookies()).find(({ name }) => name === "sidebar:state");
  expect(cookie.value).toBe("false");
  expect((cookie.expires - Date.now() / 1000) / 86_400).toBeCloseTo(7, 1);
  await office.reload();
  await expect(menu).toHaveCSS("width", "48px");
  await expectAccessible(office);
  await office.keyboard.press("Meta+b");
  await office.setViewportSize({ width: 768, height: 720 });
  await expect(menu).toHaveCSS("width", "256px");

  await office.setViewportSize({ width: 767, height: 720 });
  await expect(menu).toBeHidden();
  await office.setViewportSize(phone);
  await office.getByRole("button", { name: "Toggle Sidebar" }).click();
  await expect(menu).toHaveCSS("width", "288px");
  await expectAccessible(office);
  await menu.getByRole("link", { name: "All Jobs" }).click();
  await expect(office.getByRole("heading", { name: "All Jobs" })).toBeVisible();
  await expect(menu).toBeHidden();
});

test("the header counts notifications, deliveries to confirm and chats", async ({ office, laundry }) => {
  await laundry.advance(await laundry.book(), "pending_confirmation");
  const { order_link } = await laundry.book();
  await laundry.book();
  const token = new URL(order_link).pathname.split("/").at(-1);
  await laundry.customer.post(`/api/order-links/${token}/chat`, { text: "Do you wash silk?" });
  await office.goto("/partner/bookings/all");

  const links = office.getByRole("banner").getByRole("link");
  await expect(links).toHaveText(["Notifications2", "Pending Delivery Confirmation1", "Chat1"]);
  await links.nth(1).click();
  await expect(office).toHaveURL("/partner/bookings/delivery?show=pending_confirmation");
  await office.setViewportSize(phone);
  await expectAccessible(office);

  const account = office.getByRole("button", { name: "Account of Owner" });
  await account.press("Enter");
  await expect(office.getByRole("menuitem")).toHaveText([
    "Profile Settings",
    "Business Settings",
    "Get Help & Support",
    "العربية",
    "Sign Out",
  ]);
  await office.keyboard.press("Escape");
  await expect(account).toBeFocused();
});

test("an unknown address says so, and leads home", async ({ office }) => {
  await office.goto("/partner/bookings/nowhere");
  await expect(office.getByRole("heading", { name: "Oops! Page not found" })).toBeVisible();
  await expectAccessible(office);

  await office.getByRole("link", { name: "Return to Home" }).click();
  await expect(office.getByRole("navigation", { name: "Main menu" })).toBeVisible();
});

test("Ctrl+K finds an order from any screen, by keyboard alone", async ({ office, laundry }) => {
  const older = await laundry.book({ customerDetails: { firstName: "Layla", phoneNumber: "058 765 4321" } });
  await laundry.book({ customerDetails: { firstName: "Layla", phoneNumber: "058 765 4321" } });
  const other = await laundry.book();
  await office.goto("/partner/notifications");
  await office.getByRole("heading", { name: "Notifications" }).waitFor();

  await office.keyboard.press("Control+k");
  await expect(office.getByRole("option")).toHaveCount(3);
  await office.keyboard.insertText("+971 (0)58 765 4321");
  await expect(office.getByRole("option")).toHaveCount(2);
  await office.keyboard.press("ArrowDown");
  await expectAccessible(office);
  await office.keyboard.press("Enter");
  await expect(office.getByRole("dialog", { name: `Order ${older.ref_no}` })).toBeVisible();

  await office.keyboard.press("Meta+k");
  await expect(office.getByRole("combobox", { name: "Find an order" })).toBeFocused();
  await office.keyboard.insertText(other.ref_no.toLowerCase());
  await office.keyboard.press("Enter");
  await expect(office.getByRole("dialog", { name: `Order ${other.ref_no}` })).toBeVisible();
  await office.keyboard.press("Escape");
  await expect(office).toHaveURL("/partner/notifications");
});

test("the theme follows the device until one is chosen, and is set before the dashboard's code runs", async ({
  office,
}) => {
  const body = office.locator("body");
  const [light, dark] = ["rgb(247, 248, 250)", "rgb(15, 18, 24)"];
  await office.goto("/partner/notifications");
  await expect(body).toHaveCSS("background-color", light);
  await office.emulateMedia({ colorScheme: "dark" });
  await expect(body).toHaveCSS("background-color", dark);

  await office.getByRole("banner").getByRole("button", { name: /Owner/ }).click();
  await office.getByRole("menuitemradio", { name: "Light" }).click();
  await expect(body).toHaveCSS("background-color", light);
  await office.getByRole("menuitemradio", { name: "System" }).click();
  await expect(body).toHaveCSS("background-color", dark);
  await expectAccessible(office);

  await office.getByRole("menuitemradio", { name: "Dark" }).click();
  await office.emulateMedia({ colorScheme: "light" });
  await office.route("**/assets/*.js", (script) => script.abort());
  await office.reload();
  await expect(body).toHaveCSS("background-color", dark);
});
