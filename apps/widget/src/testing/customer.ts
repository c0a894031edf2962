import { randomUUID } from "node:crypto";
import { pricesOf } from "@hamper/domain/orders/prices";
import { defaultSettings } from "@hamper/domain/partners/settings";
import { Refusal } from "@hamper/domain/refusal";
import { readLocalBookings } from "@hamper/ui/local-bookings";
import { standInForApi } from "@hamper/ui/testing/stand-in-api";
import { vi } from "vitest";

export const [sendRoute, checkRoute, ordersRoute, pricesRoute, bookedRoute] = [
  "POST /api/verification/send",
  "POST /api/verification/check",
  "POST /api/orders",
  "GET /api/prices",
  "GET /api/orders/booked",
];

/** The one code that the laundry sends. */
export const code = "0427";

const prices = pricesOf(defaultSettings, "en");

/** Sam has filled in the seven steps, for Wash & Fold. `verification` is what the page was told when it loaded. */
export async function samAtTheSummary({ verification = "real", storage = memoryStorage } = {}) {
  const laundry = await laundryStandIn(verification !== "off");
  const storefront = JSON.stringify({ slug: "marina", verification, ...prices });
  vi.stubGlobal("document", { referrer: "", getElementById: () => ({ textContent: storefront }) });
  vi.stubGlobal("location", new URL("https://laundry.example/v2/iframe"));
  vi.stubGlobal("history", { replaceState() {} });
  for (const name of ["window", "parent"]) vi.stubGlobal(name, {});
  vi.stubGlobal("localStorage", storage());

  function inNewTab() {
    vi.stubGlobal("sessionStorage", storage());
    return loadPage().then(fillIn);
  }
  return { sam: await inNewTab(), laundry, inNewTab, reload: loadPage };
}

function fillIn(sam) {
  sam.addService(prices.offers["seven-step"][0]);
  sam.changeLeg("pickup", { date: "2027-01-12", time: "10:00-11:00" });
  sam.changeLeg("delivery", { date: "2027-01-14", time: "09:00-19:00" });
  sam.changeContact({ firstName: "Sam", phoneNumber: "050 123 4567", email: "sam@example.com" });
  sam.changeAddress({ street: "Marina Gate 1" });
  return sam;
}

async function loadPage() {
  vi.resetModules();
  const { create } = await import("zustand");
  const draft = await import("../draft.ts");
  const { keepDraft } = await import("../kept-draft.ts");
  const { confirmDraft } = await import("../checkout/confirm-draft.ts");
  const checkout = await import("../checkout/checkout.ts");
  const state = await import("../checkout/checkout-state.ts");
  const { lookForOwnOrder } = await import("../checkout/own-order.ts");
  const { usePrices } = await import("../prices.ts");
  const { refreshPrices } = await import("../services/refresh-prices.ts");
  keepDraft(
    "seven-step",
    create(() => ({ step: "summary" })),
  );

  const sam = {
    ...{ ...draft, ...checkout, ...state, lookForOwnOrder },
    confirm: () => confirmDraft("seven-step", () => {}),
    fillIn: () => fillIn(sam),
    sees: state.useCheckout.getState,
    receipt: () => draft.useDraft.getState().receipt,
    prices: usePrices.getState,
    refreshPrices: () => refreshPrices("seven-step"),
    localCopies: readLocalBookings,
    keptDraft: () => sessionStorage.getItem("draft /v2/iframe"),
  };
  return sam;
}

function memoryStorage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

/** Like the server, it answers a known Idempotency-Key with its order, and spends a token only on a saved one. */
async function laundryStandIn(needsCode) {
  const laundry = {
    orders: [],
    saved: [],
    tokens: new Map(),
    needsCode,
    canText: true,
    prices,
    isFull: false,
  };
  const ordersByKey = new Map();
  const texted = new Set();

  function tokenFor(phoneNumber) {
    const verificationToken = randomUUID();
    laundry.tokens.set(verificationToken, phoneNumber);
    return { verificationToken };
  }

  const slots = (...times) => times.map((time) => ({ time, available: !laundry.isFull }));

  const api = await standInForApi({
    "POST /api/funnel/progress": () => null,
    [pricesRoute]: () => laundry.prices,
    "GET /api/availability": () => ({
      now: new Date(),
      pickup: [{ date: "2027-01-12", slots: slots("10:00-11:00", "11:00-12:00") }],
      delivery: ["2027-01-13", "2027-01-14"].map((date) => ({ date, slots: slots("09:00-19:00") })),
    }),
    [bookedRoute]: ({ headers }) => ordersByKey.get(headers["idempotency-key"])?.order ?? null,
    [sendRoute]({ body: { phoneNumber, channel = "sms" } }) {
      if (!laundry.canText) return { outcome: "skipped", ...tokenFor(phoneNumber) };
      const sent = texted.has(phoneNumber) ? { outcome: "waiting" } : { outcome: "sent", testCode: code };
      texted.add(phoneNumber);
      return { ...sent, channel, channels: ["sms", "whatsapp"], resendInSeconds: 60 };
    },
    [checkRoute]({ body }) {
      if (!texted.has(body.phoneNumber) || body.code !== code)
        throw new Refusal("code_wrong", "That code is wrong");
      texted.delete(body.phoneNumber);
      return tokenFor(body.phoneNumber);
    },
    [ordersRoute]({ body, headers: { "idempotency-key": key = randomUUID() } }) {
      const asked = JSON.stringify({
        ...body,
        verificationToken: null,
        attribution: null,
        visit: null,
        expectedTotalFils: null,
        expectedRates: null,
        expectedTermsVersion: null,
      });
      const earlier = ordersByKey.get(key);
      if (earlier && earlier.asked !== asked) throw new Refusal("idempotency_mismatch", "Already used");
      if (earlier) return earlier.order;
      if (
        laundry.needsCode &&
        laundry.tokens.get(body.verificationToken) !== body.customerDetails.phoneNumber
      )
        throw new Refusal("verification_required", "Please verify your number", "verificationToken");
      laundry.tokens.delete(body.verificationToken);
      const order = viewOf(body, 1000 + laundry.orders.push(body));
      ordersByKey.set(key, { asked, order });
      laundry.saved.push(order);
      return order;
    },
  });
  return Object.assign(laundry, api);
}

function viewOf(
  { customerDetails: contact, pickupDetails: pickup, deliveryDetails: delivery, ...body },
  number,
) {
  return {
    id: randomUUID(),
    ...{ ref_no: `H-${number}`, order_link: `https://laundry.example/o/${number}`, stage: "new" },
    ...{ customer_first_name: contact.firstName, customer_phone: contact.phoneNumber },
    ...{ customer_email: contact.email, customer_comments: contact.comments, address: body.address },
    ...{ pickup_option: pickup.option, pickup_date: pickup.date, pickup_time: pickup.time },
    ...{ delivery_option: delivery.option, delivery_date: delivery.date, delivery_time: delivery.time },
    ...{ services: body.selectedServices, frequency: body.frequency, amounts: { services: 65, tip: 0 } },
    ask_above: body.askAboveFils && body.askAboveFils / 100,
  };
}
