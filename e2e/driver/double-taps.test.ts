import { stopClock } from "../support/clock.ts";
import { aliAtTheDoor } from "../support/doorstep.ts";
import { expect, test } from "../support/test.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });

/** The second half of a double click, on whatever has come under the pointer. */
async function secondClick(target) {
  await target.hover();
  await target.page().mouse.down({ clickCount: 2 });
  await target.page().mouse.up({ clickCount: 2 });
}

test("the second half of a double click does not undo the delivery", async ({ laundry, openAs }) => {
  const { order, stop, dialog, press, chooseCash, paid } = await aliAtTheDoor({ laundry, openAs });
  await chooseCash();
  await press(dialog, "Delivered 1 bag");
  await expect.poll(paid).toBe(69);
  await secondClick(button(stop, "Undo"));

  await press(stop, "Undo");
  await expect.poll(paid).toBe(0);
  expect((await laundry.read(order)).stage).toBe("out_for_delivery");
});

test("a double tap that the phone counts as two does not press the dialog that it opened", async ({
  laundry,
  openAs,
}) => {
  const { page, stop, dialog } = await aliAtTheDoor({ laundry, openAs }, { hasTouch: true });
  const cash = dialog.getByRole("radio", { name: "Cash" });
  await stopClock(page);
  await button(stop, "Delivered").tap();
  await cash.tap();
  await expect(cash).not.toBeChecked();

  const notPaid = dialog.getByRole("radio").last();
  await notPaid.tap();
  await expect(notPaid).toBeChecked();
});
