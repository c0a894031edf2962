import { booking } from "../../apps/api/src/testing/bookings.ts";
import { dataOf } from "../../apps/api/src/testing/client.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

test("a key is for an outside firm unless the owner says otherwise, and the office sees whose each order is", async ({
  office,
  request,
  laundry,
}) => {
  await laundry.book();
  await office.goto("/partner/settings/api-keys");
  await office.getByRole("button", { name: "Create key" }).click();
  const dialog = office.getByRole("dialog");
  await dialog.getByLabel("Name").fill("Suq Wash");
  await expectAccessible(office);
  await dialog.getByRole("button", { name: "Create key" }).click();
  const key = await dialog.getByRole("textbox", { name: "Key" }).inputValue();
  await dialog.getByRole("button", { name: "Done" }).click();

  await office.getByRole("button", { name: "Rename Suq Wash" }).click();
  await dialog.getByLabel("Name").fill("Souq Wash");
  await dialog.getByRole("button", { name: "Rename" }).click();
  await expect(office.getByRole("row", { name: "Only the orders of Souq Wash" })).toBeVisible();
  const messaging = office.getByRole("switch", { name: "Message its customers: Souq Wash" });
  await messaging.click();
  await expect(messaging).not.toBeChecked();
  expect(await dataOf(laundry.owner.get("/api/channels"))).toMatchObject([{ messagesCustomers: false }]);

  const headers = { authorization: `Bearer ${key}` };
  await request.post("/api/orders", { headers, data: booking({ externalId: "SW-77" }) });
  const { data } = await (await request.get("/api/orders", { headers })).json();
  expect(data).toMatchObject([{ external_id: "SW-77" }]);

  await office.goto("/partner/bookings/all");
  await office
    .getByRole("row", { name: "Souq Wash · SW-77" })
    .getByRole("link", { name: data[0].ref_no })
    .click();
  await expect(office.getByRole("region", { name: "Came from" })).toContainText(
    /Channel\s*Souq Wash\s*External ID\s*SW-77/,
  );
  await expect(office.getByText("This order's channel tells its customers itself")).toBeVisible();
});
