import { expect, expectAccessible, phone, test } from "../support/test.ts";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const heading = (page, name) => page.getByRole("columnheader", { name, exact: true });
const bodyRows = (page) => page.locator("tbody").getByRole("row");
const holding = (...words) => words.map((word) => new RegExp(word));

async function bookThree(laundry) {
  const book = (firstName, date, time) =>
    laundry.book({
      customerDetails: { firstName },
      pickupDetails: { date, time },
      deliveryDetails: { date: "2027-01-16" },
    });
  return [
    await book("Badr", "2027-01-13", "10:00-11:00"),
    await book("Cara", "2027-01-12", "15:00-16:00"),
    await book("Amal", "2027-01-12", "16:00-17:00"),
  ];
}

test("a heading sorts up, then down, then as usual, by keyboard too, and a reload keeps the sort", async ({
  office,
  laundry,
}) => {
  await bookThree(laundry);
  await office.goto("/partner/bookings/all");

  await button(heading(office, "Pickup"), "Pickup").click();
  await expect(bodyRows(office)).toHaveText(holding("Cara", "Amal", "Badr"));
  await expect(heading(office, "Pickup")).toHaveAttribute("aria-sort", "ascending");
  await office.keyboard.press("Enter");
  await expect(bodyRows(office)).toHaveText(holding("Badr", "Amal", "Cara"));

  await office.reload();
  await expect(heading(office, "Pickup")).toHaveAttribute("aria-sort", "descending");
  await expect(bodyRows(office)).toHaveText(holding("Badr", "Amal", "Cara"));
  await expect(office.getByRole("link", { name: "Export" })).toHaveAttribute("href", /sort=-pickup/);
  await expectAccessible(office);

  await button(heading(office, "Pickup"), "Pickup").press("Space");
  await expect(bodyRows(office)).toHaveText(holding("Amal", "Cara", "Badr"));
  await expect(office.locator("[aria-sort]")).toHaveCount(0);

  await office.goto("/partner/bookings/all?sort=colour");
  await expect(bodyRows(office)).toHaveText(holding("Amal", "Cara", "Badr"));
});

test("All Jobs and New Bookings list one pickup day", async ({ office, laundry }) => {
  await bookThree(laundry);
  await office.goto("/partner/bookings/all");

  await button(office, "Filter").click();
  await office.getByLabel("Pickup day").fill("2027-01-12");
  await expect(bodyRows(office)).toHaveText(holding("Amal", "Cara"));
  await expect(office.getByText("1–2 of 2")).toBeVisible();
  await office.getByLabel("Delivery day").fill("2027-01-15");
  await expect(office.getByText("No jobs found matching your search criteria.")).toBeVisible();

  await office.goto("/partner/bookings/new");
  await office.getByLabel("Day of the stop").selectOption("2027-01-13");
  await expect(bodyRows(office)).toHaveText(holding("Badr"));
});

test("cards are sorted from a menu, in Arabic too", async ({ office, laundry }) => {
  await bookThree(laundry);
  await office.setViewportSize(phone);
  await office.goto("/partner/bookings/new?lang=ar");
  const cards = office.getByRole("tabpanel").getByRole("listitem");

  await button(office, "ترتيب").click();
  await office.getByRole("menuitem", { name: "اسم العميل" }).click();
  await expect(cards).toHaveText(holding("Amal", "Badr", "Cara"));
  await button(office, "مرتبة بحسب اسم العميل، تصاعديًا").click();
  await office.getByRole("menuitem", { name: "اسم العميل" }).click();
  await expect(cards).toHaveText(holding("Cara", "Badr", "Amal"));
  await expectAccessible(office);

  await button(office, "مرتبة بحسب اسم العميل، تنازليًا").click();
  await office.getByRole("menuitem", { name: "الترتيب المعتاد" }).click();
  await expect(cards).toHaveText(holding("Amal", "Cara", "Badr"));
});

test("a sort covers every page and starts from the first, and ticks outlast it", async ({
  office,
  laundry,
}) => {
  for (let guest = 61; guest >= 10; guest--) {
    const { id } = await laundry.book(
      { customerDetails: { firstName: `Guest ${guest}` } },
      laundry.integrator,
    );
    await laundry.owner.post(`/api/orders/${id}/complaints`, { reason: "item_missing" });
  }
  await office.goto("/partner/complaints?sort=customer");
  await bodyRows(office).filter({ hasText: "Guest 10" }).getByRole("checkbox").check();

  await button(office, "Next").click();
  await expect(bodyRows(office)).toHaveText(holding("Guest 60", "Guest 61"));
  await bodyRows(office).last().getByRole("checkbox").check();
  await button(office, "Customer Name").click();

  await expect(office.getByText("1–50 of 52")).toBeVisible();
  await expect(bodyRows(office).first()).toContainText("Guest 61");
  await expect(bodyRows(office).first().getByRole("checkbox")).toBeChecked();
  await button(office, "Next").click();
  await expect(bodyRows(office)).toHaveText(holding("Guest 11", "Guest 10"));
  await expect(bodyRows(office).last().getByRole("checkbox")).toBeChecked();
});

test("a list that is held whole is sorted before it is cut into pages", async ({ office, laundry }) => {
  for (let van = 1; van <= 51; van++) await laundry.hire("technician", { firstName: `Van ${van}` });
  await office.goto("/partner/users?tab=technicians&sort=-name");

  await expect(bodyRows(office).first()).toContainText("Van 51");
  await button(office, "Next").click();
  await expect(bodyRows(office).getByRole("cell").first()).toHaveText("Van 1");
});
