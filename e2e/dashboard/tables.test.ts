import { holdReads } from "../support/mishaps.ts";
import { expect, phone, test } from "../support/test.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const bodyRows = (page) => page.locator("tbody").getByRole("row");

async function raiseComplaint(laundry, customer) {
  const customerDetails = { firstName: "Sam", phoneNumber: `05012345${customer}`, email: "sam@example.com" };
  const { id } = await laundry.book({ customerDetails });
  await laundry.owner.post(`/api/orders/${id}/complaints`, { reason: "item_missing" });
}

test("a list that the server pages keeps its page and its ticks through a refresh, and as cards", async ({
  office,
  laundry,
}) => {
  for (let customer = 10; customer < 62; customer++) await raiseComplaint(laundry, customer);
  await office.goto("/partner/complaints?q=missing");
  await expect(office.getByText("1–50 of 52")).toBeVisible();
  await expect(button(office, "Previous")).toBeDisabled();

  await button(office, "Next").click();
  await expect(bodyRows(office)).toHaveCount(2);
  await expect(button(office, "Next")).toBeDisabled();
  await bodyRows(office).first().getByRole("checkbox").check();
  await raiseComplaint(laundry, 62);
  await expect(office.getByText("51–52 of 53")).toBeVisible();
  await expect(bodyRows(office).first().getByRole("checkbox")).toBeChecked();
  await expect(office.getByRole("checkbox", { name: "Select all" })).toBeChecked({ indeterminate: true });

  await office.setViewportSize(phone);
  const cards = office.getByRole("list", { name: "Complaints" });
  await expect(cards.getByRole("checkbox", { checked: true })).toHaveCount(1);
  await office.getByRole("checkbox", { name: "Select all" }).check();
  await expect(cards.getByRole("checkbox", { checked: true })).toHaveCount(2);

  await button(office, "Previous").click();
  await expect(cards.getByRole("checkbox", { checked: false })).toHaveCount(50);
  await expect(office).toHaveURL(/complaints\?q=missing$/);
});

test("Next pressed twice on a slow connection turns one page", async ({ office, laundry }) => {
  for (let customer = 10; customer < 62; customer++) await raiseComplaint(laundry, customer);
  await office.goto("/partner/complaints");
  await expect(bodyRows(office)).toHaveCount(50);
  const { release } = await holdReads(office, /\/api\/complaints\?.*cursor=/);

  await button(office, "Next").click();
  await expect(button(office, "Previous")).toBeEnabled();
  await button(office, "Next").click();
  await expect(bodyRows(office)).toHaveCount(50);
  release();

  await expect(bodyRows(office)).toHaveCount(2);
  await expect(office.getByText("51–52 of 52")).toBeVisible();
});

test("a whole list is cut into pages, and a row's menu stays open through a refresh", async ({
  office,
  laundry,
}) => {
  for (let driver = 10; driver < 61; driver++)
    await laundry.hire("technician", { firstName: `Driver ${driver}` });
  await office.goto("/partner/users?tab=technicians");
  await expect(bodyRows(office)).toHaveCount(50);

  await button(office, "Next").click();
  await office.reload();
  await expect(bodyRows(office)).toHaveText([/^Driver 60/]);
  await expect(button(office, "Next")).toBeDisabled();

  await bodyRows(office)
    .getByRole("button", { name: /Driver 60/ })
    .click();
  await laundry.owner.post("/api/technicians", { name: "Zaid", phone: "0501234567" });
  await expect(office.getByText("51–52 of 52")).toBeVisible();
  await expect(office.getByRole("menu")).toBeVisible();
});
