import { sendMessage } from "../../apps/api/src/care/messages/send-message.ts";
import { holderOf } from "../../apps/api/src/testing/order-link.ts";
import { startSmtp } from "../../apps/api/src/testing/smtp.ts";
import { saveSettings } from "../support/settings.ts";
import { test as base, expect, expectAccessible, phone } from "../support/test.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  smtp: async ({}, use) => {
    const smtp = await startSmtp();
    await use(smtp);
    await smtp.close();
  },
  laundryOptions: ({ smtp }, use) => use({ env: smtp.env }),
});

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

test("a customer reads the answer to their complaint, and not the note", async ({
  office,
  openAs,
  laundry,
}) => {
  const order = await laundry.book();
  await holderOf(laundry, order).post("/complaints", { reason: "item_missing", details: "A blue sock" });
  const customer = await openAs(null, { viewport: phone });
  await customer.goto(order.order_link);
  await office.goto("/partner/complaints");

  await press(office, "Resolve");
  const dialog = office.getByRole("dialog", { name: "Resolve C-101?" });
  await dialog.getByLabel("Answer to the customer").fill("We found it, and bring it tomorrow.");
  await dialog.getByLabel("Note for the team").fill("Behind dryer 2");
  await press(dialog, "Resolve");

  await expect(customer.getByText("We found it, and bring it tomorrow.")).toBeVisible();
  await expect(customer.getByText("Behind dryer 2")).toBeHidden();
  await office.getByRole("link", { name: "C-101" }).click();
  await expect(office.getByRole("dialog")).toContainText(
    /Behind dryer 2.*Answer to the customer.*We found it/,
  );
});

test("an invitation that the mail server refuses says so, while its link is still on screen", async ({
  office,
  laundry,
  smtp,
}) => {
  const email = `sara@${laundry.slug}.example`;
  await office.goto("/partner/users");
  await press(office, "Send Invite");
  await office.getByLabel("First Name").fill("Sara");
  await office.getByLabel("Email", { exact: true }).fill(email);
  await office.keyboard.press("Enter");
  await expect(office.getByText("We are emailing this link")).toBeVisible();

  smtp.failNext("550 5.1.1 No such user");
  const [job] = await laundry.installation.queue.findJobs(sendMessage.name, {
    data: { partnerId: laundry.id },
  });
  await sendMessage.run(laundry.installation, job.data);

  await expect(office.getByRole("dialog")).toContainText("Email not sent");
  await expect(office.getByText("We are emailing this link")).toBeHidden();
  await expect(office.getByText("An invitation could not be emailed")).toBeVisible();
  await press(office, "Done");
  await expect(office.getByRole("row", { name: email })).toContainText("Invitation not sent");
  await expectAccessible(office);
});

test("a TRN with no address is refused, with no “Changes saved” beside it", async ({ office, laundry }) => {
  await office.goto("/partner/settings/billing");
  await office.getByLabel("Legal name in Arabic").fill("مصبغة المارينا");
  await saveSettings(office);
  await expect(office.getByText("Changes saved")).toBeVisible();

  await office.getByLabel("Tax registration number").fill("100123456700003");
  await press(office, "Save changes");

  await expect(office.getByText("A tax invoice must show your address")).toBeVisible();
  await expect(office.getByText("Changes saved")).toBeHidden();
  expect((await laundry.owner.get("/api/settings")).data.trn).toBe("");
});

test("a service is deleted, and one that an order has can be hidden instead", async ({ office, laundry }) => {
  await laundry.book();
  await office.goto("/partner/settings/services");
  async function tryDeleting(name) {
    await press(office, `More actions for ${name}`);
    await office.getByRole("menuitem", { name: "Delete" }).click();
    await press(office.getByRole("dialog"), "Delete");
  }

  await tryDeleting("Ironing only");
  await expect(office.getByText("Ironing only is deleted")).toBeVisible();
  await tryDeleting("Wash & Fold");
  await expect(office.getByRole("dialog")).toContainText("Unfinished orders have it: H-1001.");
  await press(office, "Hide from customers");

  await expect(office.getByRole("row", { name: "Wash & Fold" })).toContainText("Hidden");
  await expect(office.getByRole("row", { name: "Ironing only" })).toBeHidden();
});

test("New order says that a day has passed", async ({ office }) => {
  await office.goto("/partner");
  await press(office, "New order");

  await office.getByLabel("Pickup day").fill("2027-01-10");

  await expect(office.getByText("Sun 10 Jan has passed")).toBeVisible();
  await office.getByLabel("Pickup day").fill("2027-01-12");
  await expect(office.getByText("Sun 10 Jan has passed")).toBeHidden();
});

test("a bag tag cuts no name short", async ({ office, laundry }) => {
  const customerDetails = {
    firstName: "Abdulrahman Mohammed",
    lastName: "bin Khalifa Al Nuaimi Al Mansoori",
  };
  const services = (await laundry.customer.get("/api/services")).data;
  const order = await laundry.book({ customerDetails, selectedServices: services.map(({ id }) => ({ id })) });
  await office.goto(`/partner/orders/${order.id}/tags`);
  const tag = office.getByRole("list", { name: "Bag tags" }).getByRole("listitem").first();
  await expect(tag).toContainText("Al Mansoori");

  const cut = await tag
    .locator("p, p > *")
    .evaluateAll((parts) =>
      parts
        .filter(
          (part) => getComputedStyle(part).overflow !== "visible" || part.scrollWidth > part.clientWidth,
        )
        .map((part) => part.textContent),
    );

  expect(cut).toEqual([]);
});
