import { expect } from "@playwright/test";
import { test } from "../support/demo.ts";

test("a reader of the demo's reference tries calls with no key of their own", async ({ page, demo }) => {
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  const payment = page.locator("#recordPayment");
  const body = payment.getByRole("textbox", { name: "Body" });
  const send = payment.getByRole("button", { name: "Send" });
  await page.goto(`${demo.origin}/api/docs#recordPayment`);

  await payment.getByRole("button", { name: "Try it" }).click();
  await expect(body).toHaveValue(/"method": "card_terminal"/);
  await payment.getByLabel("Call as").selectOption("A channel's key");
  await expect(body).toHaveValue(/"method": "channel"/);
  const example = await body.inputValue();

  await body.fill(example.replace("2500", "-1"));
  await send.click();
  await expect(payment.getByRole("status")).toHaveText(/^400 Bad Request · Request id \S{16,}$/);
  await expect(payment.locator("form pre")).toContainText('"field": "amountFils"');

  await body.fill(example);
  await send.click();
  await expect(payment.getByRole("status")).toHaveText(/^200 OK · Request id \S{16,}$/);
  await expect(payment.locator("form pre")).toContainText('"amount_paid": 25');
  expect(problems).toEqual([]);
});
