import { driverOn } from "../support/driver.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

/** Ali has three ready deliveries today, of one, two and three bags, and Omar has a fourth. */
async function aliAtTheShop({ laundry, openAs }) {
  const [ali, omar] = [
    await laundry.hire("technician", { firstName: "Ali" }),
    await laundry.hire("technician"),
  ];
  const orders = [];
  for (const [index, driver] of [ali, ali, ali, omar].entries()) {
    const order = await laundry.advance(await laundry.book(), "pickup_started", driver);
    await laundry.act(order, { action: "complete_pickup", bagCount: index + 1 });
    await laundry.advance(order, "ready");
    orders.push(await laundry.act(order, { action: "assign", leg: "delivery", technicianId: driver.id }));
  }
  laundry.clock.set(`${orders[0].delivery_date} 09:00`);
  const page = await openAs(ali, { viewport: phone });
  await page.goto("/partner/stops");
  const driver = driverOn(page);
  return {
    ...{ ...driver, page, orders },
    open: () => page.getByRole("button", { name: /^Load the van/ }).click(),
    row: ({ ref_no }) => driver.dialog.getByRole("listitem", { name: ref_no }),
    inVan: async () => (await ali.get("/api/stops")).data.stops.map(({ bagsLoaded }) => bagsLoaded),
  };
}

test("the van is loaded last stop first, with no signal, and the office hears of it later", async ({
  laundry,
  openAs,
}) => {
  const shop = await aliAtTheShop({ laundry, openAs });
  const { page, orders, dialog, press, row, inVan } = shop;
  await shop.open();
  await expect(dialog.getByRole("listitem")).toHaveText([/3 bags/, /2 bags/, /1 bag/]);
  expect((await row(orders[0]).boundingBox()).height).toBeGreaterThanOrEqual(56);
  await shop.loseSignal();

  await row(orders[2]).getByRole("checkbox").click();
  await press(row(orders[2]), "One bag fewer");
  await row(orders[1]).getByText(orders[1].ref_no).dblclick();
  await row(orders[0]).getByRole("checkbox").click();
  await expect(dialog).toContainText("2 of 3 loaded");
  await row(orders[0]).getByRole("checkbox").click();
  await expect(dialog).toContainText("1 of 3 loaded");
  await page.reload();

  await expect(row(orders[2])).toContainText("2 of 3 bags");
  await expect(row(orders[1]).getByRole("checkbox")).toBeChecked();
  await expect(dialog).toContainText("Not sent yet");
  await expectAccessible(page);
  expect(await inVan()).toEqual([0, 0, 0]);
  await press(dialog, "Done");
  await shop.regainSignal();
  await expect.poll(inVan).toEqual([0, 2, 2]);

  const office = await openAs(laundry.owner);
  await office.goto(`/partner/orders/${orders[2].id}`);
  await expect(office.getByText("Bags checked into the van: 2 of 3")).toBeVisible();
});

test("each tag that is typed or scanned counts one bag, and someone else's is turned away", async ({
  laundry,
  openAs,
}) => {
  const { page, orders, dialog, row, inVan, open } = await aliAtTheShop({ laundry, openAs });
  const field = dialog.getByRole("textbox");
  const scan = ({ id }) => page.keyboard.type(`${laundry.origin}/partner/orders/${id}\n`);
  await open();

  await test.step("a scanner's Enter does not press the button that has the focus", async () => {
    await dialog.getByRole("button", { name: "Done" }).focus();
    await scan(orders[1]);
    await expect(dialog).toContainText(`${orders[1].ref_no}: bag 1 of 2 is in`);
  });

  await test.step("the number alone is enough", async () => {
    await field.pressSequentially(`${orders[1].ref_no.slice(2)}\n`);
    await expect(row(orders[1]).getByRole("checkbox")).toBeChecked();
    await scan(orders[1]);
    await expect(dialog.getByRole("alert")).toContainText("is already loaded");
    await expect(field).toBeEmpty();
  });

  await test.step("an Arabic keyboard layout does not garble a scan", async () => {
    for (const character of orders[0].id) {
      const isLetter = /[a-f]/.test(character);
      const code = isLetter
        ? `Key${character.toUpperCase()}`
        : `Digit${character}`.replace("Digit-", "Minus");
      await field.dispatchEvent("keydown", { code, key: isLetter ? "ش" : character });
    }
    await page.keyboard.press("Tab");
    await expect(row(orders[0]).getByRole("checkbox")).toBeChecked();
  });

  await scan(orders[3]);
  await expect(dialog.getByRole("alert")).toContainText("This bag is not one of your deliveries");
  await expectAccessible(page);
  await expect.poll(inVan).toEqual([1, 2, 0]);
});

test("starting a delivery that is not checked in warns, and holds nothing up", async ({
  laundry,
  openAs,
}) => {
  const { orders, card, press } = await aliAtTheShop({ laundry, openAs });
  const stop = card("Delivery", orders[0].ref_no);
  const stage = async () => (await laundry.read(orders[0])).stage;

  await press(stop, "Start");
  await expect(stop.getByRole("alert")).toContainText("not checked into the van");
  await expect.poll(stage).toBe("out_for_delivery");

  await press(stop, "It's all in");
  await expect(stop).toContainText("In the van");
  await expect(stop.getByRole("alert")).toBeHidden();
  await press(stop, "Undo");
  await expect.poll(stage).toBe("ready");
});
