import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { newPhone } from "../../apps/api/src/testing/bookings.ts";

/** Visits every screen and dialog that a customer meets, in one language, and calls `look(name)` at each. */
export function customerTour(page, laundry, { lang, query = "", look }) {
  const words = wordsIn(lang);
  const open = (path) => page.goto(`${laundry.url(path)}&lang=${lang}${query}`);
  const button = (key) => page.getByRole("button", { name: words[key], exact: true });
  const press = (key) => button(key).click();
  const dialog = page.getByRole("dialog");
  const fill = (name, text) => page.locator(`input[name=${name}]`).fill(text);
  const earliest = (within = page) => within.getByRole("button", { name: words.shop_earliest }).first();
  const step = (key) => expect(page.getByRole("heading", { level: 1 })).toHaveText(words[key]);

  async function lookInDialog(name, opener, shown = dialog) {
    await opener.click();
    await expect(shown).toBeVisible();
    await look(name);
    await page.keyboard.press("Escape");
    await expect(dialog).toBeHidden();
  }

  async function countAShirt() {
    const card = page.getByRole("article").nth(1);
    await card.getByRole("button", { name: words.show_more }).click();
    await card.getByRole("listitem").getByRole("textbox").first().fill("2");
  }

  async function verify() {
    const code = /\d{4}/.exec(await dialog.getByRole("status").first().innerText())[0];
    await dialog.getByLabel(words.booking_code).fill(code);
    await look("code");
    await press("booking_verify");
    await expect(page.getByRole("link", { name: words.shop_track })).toBeVisible();
    await look("confirmed");
  }

  async function sevenSteps(path = "/v2/iframe") {
    await open(path);
    await step("booking_services_title");
    await look("services");
    await countAShirt();
    await look("prices");
    await page.locator(".cart > button").click();
    await expect(page.getByRole("region", { name: words.booking_cart_title })).toBeVisible();
    await look("cart");
    await page.keyboard.press("Escape");
    await press("booking_continue");
    await earliest().click();
    await look("pickup");
    await press("booking_continue");
    await step("booking_delivery_title");
    await earliest().click();
    await look("delivery");
    await press("booking_continue");
    await page.locator("input[name=firstName]").press("Enter");
    await expect(page.getByRole("alert")).toHaveCount(4);
    await look("contact");
    await fill("firstName", "Sam");
    await fill("phoneNumber", newPhone());
    await fill("email", "sam@example.com");
    await fill("street", "Marina Gate 1");
    await press("next");
    await step("booking_review_title");
    await look("summary");
    await lookInDialog("count", button("count_change"), dialog.getByRole("searchbox"));
    await press("booking_confirm");
    await verify();
    await lookInDialog("qr", button("booking_show_qr"), dialog.getByRole("img"));
  }

  async function fiveSteps() {
    await open("/book");
    await fill("street", "Marina Gate 1");
    await look("address");
    await lookInDialog("map", button("address_map_search"), dialog.locator(".leaflet-container"));
    await press("five_next");
    for (const leg of ["five_collection", "leg_delivery"])
      await earliest(page.getByRole("region", { name: words[leg] })).click();
    await look("schedule");
    await press("five_next");
    await countAShirt();
    await look("services");
    await press("five_next");
    await fill("firstName", "Sam");
    await fill("lastName", "Haddad");
    await fill("phoneNumber", newPhone());
    await fill("email", "sam@example");
    await look("contact");
    await fill("email", "sam@example.com");
    await press("five_next");
    await step("five_payment_title");
    // A wide screen has the summary open already.
    for (const folded of await page
      .getByRole("complementary")
      .getByRole("button", { expanded: false, name: words.booking_review_title })
      .all())
      await folded.click();
    await look("payment");
    await press("five_complete");
    await verify();
  }

  async function orderPage() {
    const order = await laundry.book({ frequency: "weekly" }, laundry.owner);
    const visit = async (name, shown) => {
      await page.goto(`${order.order_link}?lang=${lang}${query}`);
      await expect(shown).toBeVisible();
      await look(name);
    };
    await visit("order", button("change_pickup_time"));
    await lookInDialog("move", button("change_pickup_time"), dialog.getByRole("radio").first());
    await lookInDialog("cancel", button("change_status_cancel"));
    await lookInDialog("chat", button("link_chat_open"), dialog.getByRole("textbox"));
    await laundry.advance(order, "pending_confirmation");
    await visit("handed over", button("link_complain"));
    await lookInDialog("complaint", button("link_complain"), dialog.getByRole("radio").first());
    await laundry.advance(order, "delivered");
    await visit("delivered", page.getByRole("radio").first());

    const quoted = await laundry.book();
    await laundry.act(quoted, "request_quote");
    await laundry.act(quoted, { action: "send_quote", amountFils: 120_000, note: "Two silk dresses" });
    await page.goto(`${quoted.order_link}?lang=${lang}${query}`);
    await expect(page.getByText("Two silk dresses")).toBeVisible();
    await look("quote");
    await laundry.act(quoted, { action: "cancel", note: "Travelling" });
    laundry.clock.advance({ days: 91 });
    await page.reload();
    await expect(page.locator(".lapsed-page")).toBeVisible();
    await look("lapsed");
    await open("/nowhere");
    await step("not_found_title");
    await look("not found");
  }

  return { sevenSteps, fiveSteps, orderPage };
}

function wordsIn(lang) {
  const folder = new URL(`../../packages/messages/${lang}/`, import.meta.url);
  return Object.assign(
    {},
    ...readdirSync(folder).map((file) => JSON.parse(readFileSync(new URL(file, folder)))),
  );
}
