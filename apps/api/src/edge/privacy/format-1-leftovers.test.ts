import { expect, onTestFinished, test } from "vitest";
import { tablesInBackupWith } from "../../testing/backup-text.ts";
import { dataOf } from "../../testing/client.ts";
import { databaseDump, facts, oldOrder } from "../../testing/format-1/fixture.ts";
import { openFormat1 } from "../../testing/format-1/open.ts";

/** What format 1's erasing did to the two tables that matter here. It left the names of services and items. */
const erasedByFormat1 = (ids) => `
  update public.customers set phone = 'erased ' || id
    where id in (select customer_id from public.orders where id in (${ids}));
  update public.orders set contact = contact || '{"firstName": "Erased customer", "lastName": "", "phoneNumber": "", "email": ""}',
    search_text = 'erased customer ' || lower(services->0->>'name') where id in (${ids})`;

test("an upgrade removes the earlier number and the typed names that format 1's erasing left", async () => {
  const names = ["quote accepted", "discounted", "weekly"];
  const beforeUpgrade = erasedByFormat1(names.map((name) => `'${facts.orders[name]}'`));
  const { app, as, close } = await openFormat1("in place", {}, { beforeUpgrade });
  onTestFinished(close);
  const tablesWith = (text) => tablesInBackupWith(app, as("owner"), text);
  const read = (name) => dataOf(as("owner").get(`/api/orders/${facts.orders[name]}`));
  const { version, updated_at, services } = oldOrder("quote accepted");
  expect(services[0].name).toBe("Wedding dress of Amira Qasimi");
  expect(databaseDump).toContain("559990001");

  expect(await tablesWith("559990001")).toEqual([]);
  expect(await tablesWith("dress of Amira")).toEqual([]);
  expect(await read("quote accepted")).toMatchObject({
    ...{ version, updated_at, total_amount: 250 },
    services: [{ id: "other-1", name: "Other service" }],
  });
  const namesOn = async (name) => (await read(name)).lines.map((line) => line.name);
  expect(await namesOn("discounted")).toEqual(["Wash & Fold", "Shirt", "Other item", "Discount"]);
  expect(await namesOn("express met")).toEqual(["Wash & Fold", "Shirt", "Silk scarf", "Express"]);
  expect(await tablesWith("Wash & Fold")).toContain("series");
});
