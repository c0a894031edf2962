import { randomUUID } from "node:crypto";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

test("a manager is invited, joins, changes their password, and is later deactivated", async ({
  office,
  openAs,
  laundry,
}) => {
  const email = `sara-${randomUUID().slice(0, 8)}@example.com`;
  await laundry.installation.db.execute(
    `update people set password_hash = 'chosen' where id = '${laundry.owner.id}'`,
  );
  await office.goto("/partner/users");
  await office.getByRole("button", { name: "Send Invite" }).click();
  const invitation = office.getByRole("dialog", { name: "Invite User" });
  await invitation.getByLabel("First Name").fill("Sara");
  await invitation.getByLabel("Email", { exact: true }).fill(email);
  await invitation.getByLabel("Mobile No").fill("123");
  await invitation.getByLabel("Role").selectOption("Manager");
  await invitation.getByLabel("Make this person our company primary contact").check();
  await invitation.getByRole("button", { name: "Invite" }).click();
  await expect(invitation.getByText("Please enter a valid phone number")).toBeVisible();
  await expectAccessible(office);
  await invitation.getByLabel("Mobile No").fill("058 123 4567");
  await office.keyboard.press("Enter");
  const link = await office.getByLabel("One-time link").inputValue();
  await office.getByRole("button", { name: "Done" }).click();
  const row = office.getByRole("row", { name: email });
  await expect(row).toContainText(/Manager.*Primary contact.*\+971 58 123 4567.*Invited/);

  const sara = await openAs(null, { viewport: phone });
  await sara.goto(link);
  await sara.getByLabel("Password").fill("fresh linen");
  await expectAccessible(sara);
  await sara.getByRole("button", { name: "Accept invitation" }).click();
  await sara.getByRole("button", { name: "Account of Sara" }).click();
  await sara.getByRole("menuitem", { name: "Profile Settings" }).click();
  await sara.getByLabel("Last Name").fill("Khan");
  await sara.getByRole("button", { name: "Save changes" }).click();
  await expect(row).toContainText(/Sara Khan.*Active/);
  await sara.getByLabel("Current password").fill("fresh linen");
  await sara.getByLabel("New password").fill("pressed shirts");
  await sara.keyboard.press("Enter");
  await expect(sara.getByText("Your password is changed")).toBeVisible();
  await expectAccessible(sara);

  await sara.getByRole("button", { name: "Account of Sara Khan" }).click();
  await sara.getByRole("menuitem", { name: "Sign Out" }).click();
  await expect(sara).toHaveURL(/sign-in/);
  await sara.getByLabel("Email").fill(email);
  await sara.getByLabel("Password").fill("pressed shirts");
  await sara.keyboard.press("Enter");
  await expect(sara.getByRole("button", { name: "Account of Sara Khan" })).toBeVisible();

  await row.getByRole("button", { name: "Actions for Sara Khan" }).click();
  await office.getByRole("menuitem", { name: "Deactivate" }).click();
  await office.getByRole("button", { name: "Deactivate" }).click();
  await expect(row).toContainText("Inactive");

  await expect(sara).toHaveURL(/sign-in/);
});

test("technicians are imported and added, and one signs in on their phone by link", async ({
  office,
  openAs,
}) => {
  const csv =
    "\ufeffName;Phone;Status\r\nمريم سعيد;557654321\r\nOmar;9.71501E+11\r\nJosé Peña;0581112233;Inactive\r\n";
  await office.goto("/partner/users");
  await office.getByRole("tab", { name: "Technicians" }).click();
  await expect(office.getByText("No technicians")).toBeVisible();
  await office.getByRole("button", { name: "Import" }).click();
  await office
    .getByLabel("Choose an Excel or CSV file")
    .setInputFiles({ name: "drivers.csv", mimeType: "application/vnd.ms-excel", buffer: Buffer.from(csv) });
  await expect(office.getByRole("list", { name: "Cannot be imported (1)" })).toContainText(
    /Line 3.*shortened/,
  );
  await expectAccessible(office);
  await office.getByRole("button", { name: "Import (2)" }).click();
  await expect(office.getByText("Import finished. Added: 2, Not imported: 1")).toBeVisible();
  await office.keyboard.press("Escape");

  await office.getByRole("button", { name: "Add", exact: true }).click();
  await office.getByLabel("Name", { exact: true }).fill("Ali Hassan");
  await office.getByLabel("Phone No").fill("050 123 4567");
  await office.keyboard.press("Enter");
  await expect(office.getByRole("img", { name: "QR code that signs Ali Hassan in" })).toBeVisible();
  const link = await office.getByLabel("One-time link").inputValue();
  await office.getByRole("button", { name: "Done" }).click();

  const rows = office.locator("tbody tr");
  await expect(rows).toHaveCount(2);
  await expectAccessible(office);
  await office.getByPlaceholder("Type and press search").fill("055 765");
  await expect(rows).toHaveText([/مريم سعيد/]);
  await office.getByPlaceholder("Type and press search").fill("jose");
  await office.getByRole("combobox", { name: "Status" }).selectOption("Inactive");
  await expect(rows).toHaveText([/José Peña/]);

  const ali = await openAs(null, { viewport: phone });
  await ali.goto(link);
  await ali.getByRole("button", { name: "See my stops" }).click();
  await expect(ali).toHaveURL("/partner/stops");
  await ali.goto(link);
  await ali.getByRole("link", { name: "Continue as Ali Hassan" }).click();
  await expect(ali).toHaveURL("/partner/stops");
});
