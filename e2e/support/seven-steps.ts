import { expect } from "@playwright/test";
import { newPhone } from "../../apps/api/src/testing/bookings.ts";

/**
 * Drives the seven-step flow in a page or a frame locator. Left to its defaults it books Wash & Fold,
 * AED 65, collected tomorrow at 10:00 and back two days later.
 */
export function sevenSteps(screen) {
  const button = (name) => screen.getByRole("button", { name, exact: true });
  const radio = (name) => screen.getByRole("radio", { name });
  const field = (label) => screen.getByLabel(new RegExp(`^${label}( \\(optional\\))?\\s*$`));
  const card = (name) => screen.getByRole("article", { name });
  const expectStep = (title) => expect(screen.getByRole("heading", { level: 1 })).toHaveText(title);

  function add(service = "Wash & Fold") {
    return card(service).getByRole("button", { name: "ADD" }).click();
  }

  async function chooseSlot(step, day, time) {
    await expectStep(step);
    await radio(day).check();
    await radio(time).check();
    await button("Continue").click();
  }
  const choosePickup = (day = "Tomorrow", time = "10:00–11:00") => chooseSlot("Pick up time", day, time);
  const chooseDelivery = (day = "+2 days", time = "9:00 AM - 7:00 PM") =>
    chooseSlot("Delivery Time", day, time);

  async function fillContact({ name = "Sam", phone = newPhone(), area = "Dubai Marina" } = {}) {
    await field("First name").fill(name);
    await field("Phone number").fill(phone);
    await field("Email").fill("sam@example.com");
    await field("Area").fill(area);
    await field("Street or building").fill("Marina Gate 1");
  }

  async function reachSummary({ service, pickup = [], delivery = [], ...contact } = {}) {
    await add(service);
    await choosePickup(...pickup);
    await chooseDelivery(...delivery);
    await fillContact(contact);
    await button("Next").click();
    await expectStep("Order Summary");
  }

  /** The code that a trial shows on screen. */
  async function testCode() {
    return /\d{4}/.exec(await screen.getByText("Your code is").innerText())[0];
  }

  async function confirmAndVerify() {
    await button("Confirm Booking").click();
    await field("Verification code").fill(await testCode());
    await button("Verify Number").click();
  }

  /** All seven steps. Returns the order number. */
  async function book(choices) {
    await reachSummary(choices);
    await confirmAndVerify();
    await expectStep("Appointment Confirmed");
    return screen.getByText("Order number").locator("strong").innerText();
  }

  return {
    ...{ button, radio, field, card, expectStep, testCode },
    ...{ add, choosePickup, chooseDelivery, fillContact, reachSummary, confirmAndVerify, book },
  };
}
