import { expect } from "@playwright/test";
import { newPhone } from "../../apps/api/src/testing/bookings.ts";
import { sevenSteps } from "./seven-steps.ts";

/** Drives the five-step flow. Left to its defaults it books Wash & Fold for tomorrow, 12 January. */
export function fiveSteps(page) {
  const { button, radio, field, card, add, expectStep, testCode } = sevenSteps(page);
  const next = () => button("Next Step").click();
  const choose = (group, name) =>
    page.getByRole("group", { name: group }).getByRole("radio", { name }).check();

  async function fillSchedule({ deliveryDay = "14 Jan" } = {}) {
    await choose("Collection date", "Tomorrow");
    await choose("Collection time slot", "09:00–12:00");
    await choose("Delivery date", deliveryDay);
    await choose("Delivery time slot", "21:00–24:00");
  }

  async function fillContact({ phone = newPhone() } = {}) {
    await field("First name").fill("Sam");
    await field("Last name").fill("Haddad");
    await field("Phone number").fill(phone);
    await field("Email").fill("sam@example.com");
  }

  async function reachPayment(contact) {
    await field("Street or building").fill("Marina Gate 1");
    await next();
    await fillSchedule();
    await next();
    await next();
    await fillContact(contact);
    await next();
    await expectStep("Review and pay");
  }

  async function verify(code) {
    await field("Verification code").fill(code ?? (await testCode()));
    await button("Verify Number").click();
  }

  return {
    ...{ button, radio, field, card, add, expectStep, next, choose },
    ...{ fillSchedule, fillContact, reachPayment, verify },
    summary: page.getByRole("complementary", { name: "Order Summary" }),
    expectError: (text) => expect(page.getByRole("alert").filter({ hasText: text }).first()).toBeVisible(),
  };
}
