import { keyboardOn } from "./support/keyboard.ts";
import { sevenSteps } from "./support/seven-steps.ts";
import { expect, phone, test } from "./support/test.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });

test("an order is booked, accepted, assigned and collected by keyboard alone", async ({
  office,
  laundry,
  openAs,
}) => {
  const ali = await laundry.hire("technician", { firstName: "Ali" });

  await test.step("the customer books", async () => {
    const page = await openAs(null, { viewport: phone });
    const { press, type } = keyboardOn(page);
    const flow = sevenSteps(page);
    await page.goto(laundry.url("/v2/iframe"));
    await press(button(flow.card("Ironing only"), "ADD"));
    await press(flow.radio("Today"), "Space");
    await press(flow.radio("10:00–11:00"), "Space");
    await press(flow.button("Continue"));
    await press(flow.radio("+1 day"), "ArrowDown");
    await press(flow.radio("9:00 AM - 7:00 PM"), "Space");
    await press(flow.button("Continue"));
    await type(flow.field("First name"), "Sam");
    await type(flow.field("Phone number"), "0501234567");
    await type(flow.field("Email"), "sam@example.com");
    await type(flow.field("Street or building"), "Marina Gate 1");
    await press(flow.button("Next"));
    await press(flow.button("Confirm Booking"));
    await type(flow.field("Verification code"), `${await flow.testCode()}\n`);
    await flow.expectStep("Appointment Confirmed");
  });
  const [order] = await laundry.orders();

  await test.step("the office finds, accepts and assigns it", async () => {
    const { press, type } = keyboardOn(office);
    await office.goto("/partner/bookings/new");
    await press(office.getByRole("link", { name: "Skip to" }));
    await press(office.getByRole("link", { name: order.ref_no }));
    const panel = office.getByRole("dialog", { name: order.ref_no });
    await press(button(panel, "Accept"));
    await press(button(panel, "Assign"));
    await press(office.getByRole("radio", { name: "Ali" }));
    await expect(panel).toContainText("Technician: Ali");
    await type(panel.getByLabel("Note", { exact: true }), "Rang ahead");
    await press(button(panel, "Add note"));
    await expect(panel.getByRole("listitem").filter({ hasText: "Rang ahead" })).toBeVisible();
    await office.keyboard.press("Escape");
    await expect(panel).toBeHidden();
  });

  await test.step("the driver collects it", async () => {
    const page = await openAs(ali, { viewport: phone });
    const { press } = keyboardOn(page);
    await page.goto("/partner/stops");
    for (const name of ["Start", "Arrived", "Collected", "Collected 1 bag"]) await press(button(page, name));
    await expect.poll(async () => (await laundry.read(order)).stage).toBe("picked_up");
  });
});
