import { holderOf } from "../../apps/api/src/testing/order-link.ts";
import { loseAnswer } from "../support/mishaps.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

test("a customer's message arrives live, is read, and is answered once despite a lost answer", async ({
  office,
  laundry,
}) => {
  const order = await laundry.book();
  const link = holderOf(laundry, order);
  await office.goto("/partner/chat");
  await expect(office.getByText("No chats yet")).toBeVisible();

  await link.post("/chat", { text: "Could you ring twice? The baby is asleep" });
  await expect(office.getByText("1 unread")).toBeVisible();
  await office.getByRole("link", { name: /Sam.*1 unread/ }).click();
  await expect(office.getByRole("log")).toContainText("ring twice");
  await expect(office.getByText("1 unread")).toBeHidden();

  await loseAnswer(office, "**/chat");
  const box = office.getByRole("textbox", { name: "Message" });
  await box.fill("Of course");
  await box.press("Enter");
  await expect(office.getByRole("alert")).toContainText("We could not reach the server");
  await box.press("Enter");

  await expect(box).toHaveValue("");
  expect((await link.get("/tracking")).data.chat).toHaveLength(2);
  await expectAccessible(office);
  await office.setViewportSize(phone);
  await office.getByRole("button", { name: "Back to the chats" }).click();
  await expect(office.getByRole("list", { name: "Chats" })).toContainText("You: Of course");
  await expectAccessible(office);
});

test("the office raises a complaint, notes another, and closes both at once", async ({ office, laundry }) => {
  const order = await laundry.book();
  const theirs = await holderOf(laundry, order).post("/complaints", {
    reason: "item_missing",
    details: "A blue sock",
  });
  await office.goto("/partner/complaints");
  const dialog = office.getByRole("dialog");

  await office.getByRole("button", { name: "Raise complaint" }).click();
  await dialog.getByRole("button", { name: order.ref_no }).click();
  await dialog.getByLabel("Complaint Reason").selectOption("Delays 30 - 60 minutes");
  await dialog.getByRole("button", { name: "Raise complaint" }).click();
  await expect(office.getByRole("tab", { name: "Complaints (2)" })).toBeVisible();

  await office.getByRole("link", { name: theirs.data.ticketId }).click();
  await dialog.getByLabel("Owner").selectOption("Owner");
  await dialog.getByRole("textbox", { name: "Note" }).fill("Found behind dryer 2");
  await dialog.getByRole("button", { name: "Add note" }).click();
  await expect(dialog.getByRole("listitem")).toContainText("Found behind dryer 2");
  await expectAccessible(office);
  await office.keyboard.press("Escape");

  await office.getByRole("checkbox", { name: "Select all" }).check();
  await office.getByRole("button", { name: "Resolve", exact: true }).click();
  await office
    .getByRole("dialog", { name: "Resolve 2 complaints?" })
    .getByRole("button", { name: "Resolve" })
    .click();
  await expect(office.getByText("2 resolved")).toBeVisible();
  await expect(office.getByRole("cell", { name: "Resolved" })).toHaveCount(2);
  await expectAccessible(office);
});

test("Get Help & Support raises a ticket, which is resolved on the second tab", async ({ office }) => {
  await office.goto("/partner/help");
  await office.getByText("What does Unverified mean?").click();
  await office.getByLabel("Subject").fill("The tag printer");
  await office.getByLabel("Details").fill("Tags come out blank");
  await expectAccessible(office);
  await office.getByRole("button", { name: "Raise a ticket" }).click();

  await office.getByRole("cell", { name: "The tag printer" }).click();
  await office.getByRole("dialog").getByRole("button", { name: "Resolve" }).click();

  await expect(office.getByRole("dialog")).toContainText("Marked as resolved");
  await expectAccessible(office);
});

test("Ratings narrows by stars and by technician", async ({ office, laundry }) => {
  for (const [firstName, stars, comment] of [
    ["Ali", 5, "Like new"],
    ["Omar", 2, "Still damp"],
  ]) {
    const order = await laundry.advance(
      await laundry.book(),
      "delivered",
      await laundry.hire("technician", { firstName }),
    );
    await holderOf(laundry, order).post("/rating", { stars, comment });
  }
  await office.goto("/partner/ratings");
  await expect(office.getByText("3.5")).toBeVisible();
  await expectAccessible(office);

  await office.getByRole("button", { name: "Fair" }).click();
  await expect(office.locator("tbody tr")).toHaveText([/Still damp/]);
  await office.getByRole("combobox", { name: "Technician" }).selectOption("Ali");
  await expect(office.getByText("Nothing matches")).toBeVisible();
});

test("with nothing ticked, Resolve covers every page of the filter and nothing outside it", async ({
  office,
  laundry,
}) => {
  for (let customer = 10; customer < 62; customer++) {
    const customerDetails = {
      firstName: "Sam",
      phoneNumber: `05012345${customer}`,
      email: "sam@example.com",
    };
    const { id } = await laundry.book({ customerDetails });
    const reason = customer === 10 ? "item_damaged" : "item_missing";
    await laundry.owner.post(`/api/orders/${id}/complaints`, { reason });
  }
  await office.goto("/partner/complaints?q=missing");

  await office.getByRole("button", { name: "Resolve", exact: true }).click();
  const dialog = office.getByRole("dialog", { name: "Resolve 51 complaints?" });
  await dialog.getByRole("button", { name: "Resolve" }).click();

  await expect(dialog).toBeHidden();
  expect((await laundry.owner.get("/api/complaints/counts")).data).toMatchObject({ open: 1, resolved: 51 });
});
