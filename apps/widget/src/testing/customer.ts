import { randomUUID } from "node:crypto";
import { pricesOf } from "@hamper/domain/orders/prices";
import { defaultSettings } from "@hamper/domain/partners/settings";
import { Refusal } from "@hamper/domain/refusal";
import { readLocalBookings } from "@hamper/ui/local-bookings";
import { standInForApi } from "@hamper/ui/testing/stand-in-api";
import { vi } from "vitest";

export const [sendRoute, checkRoute, ordersRoute, pricesRoute] = [
  "POST /api/verification/send",
  "POST /api/verification/check",
  "POST /api/orders",
  "GET /api/prices",
];

/** The one code that the laundry sends. */
export const code = "0427";

const prices = pricesOf(defaultSettings, "en");

/** Sam has filled in the seven steps, for Wash & Fold. `verification` is what the page was told when it loaded. */
export async function samAtTheSummary({ verification = "real", storage = memoryStorage } = {}) {
  const laundry = await laundryStandIn(verification !== "off");
  const storefront = JSON.stringify({ slug: "marina", verification, ...prices });
  vi.stubGlobal("document", { getElementById: () => ({ textContent: storefront }) });
  vi.stubGlobal("location", new URL("https://laundry.example/v2/iframe"));
  vi.stubGlobal("localStorage", storage());
  vi.stubGlobal("sessionStorage", storage());

  vi.resetModules();
  const { create } = await import("zustand");
  const draft = await import("../draft.ts");
  const { keepDraft } = await import("../kept-draft.ts");
  const { bookingOf } = await import("../checkout/booking-of.ts");
  const checkout = await import("../checkout/checkout.ts");

  const { usePrices } = await import("../prices.ts");
  const { refreshPrices } = await import("../services/refresh-prices.ts");

  keepDraft(
    "seven-step",
    create(() => ({ step: "summary" })),
  );
  draft.addService(prices.offers["seven-step"][0]);
  draft.changeLeg("pickup", { date: "2027-01-12", time: "10:00-11:00" });
  draft.changeLeg("delivery", { date: "2027-01-14", time: "09:00-19:00" });
  draft.changeContact({ firstName: "Sam", phoneNumber: "050 123 4567", email: "sam@example.com" });
  draft.changeAddress({ street: "Marina Gate 1" });

  const sam = {
    ...draft,
    ...checkout,
    confirm: () => checkout.submitBooking(bookingOf("seven-step", draft.useDraft.getState())),
    sees: checkout.useCheckout.getState,
    prices: usePrices.getState,
    refreshPrices: () => refreshPrices("seven-step"),
    localCopies: readLocalBookings,
    keptDraft: () => sessionStorage.getItem("draft /v2/iframe"),
  };
  return { sam, laundry };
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
  const laundry = { orders: [], tokens: new Map(), needsCode, canText: true, prices };
  const ordersByKey = new Map();
  const texted = new Set();

  function tokenFor(phoneNumber) {
    const verificationToken = randomUUID();
    laundry.tokens.set(verificationToken, phoneNumber);
    return { verificationToken };
  }

  const api = await standInForApi({
    [pricesRoute]: () => laundry.prices,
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
      if (ordersByKey.has(key)) return ordersByKey.get(key);
      if (
        laundry.needsCode &&
        laundry.tokens.get(body.verificationToken) !== body.customerDetails.phoneNumber
      )
        throw new Refusal("verification_required", "Please verify your number", "verificationToken");
      laundry.tokens.delete(body.verificationToken);
      ordersByKey.set(key, { ref_no: `H-${1000 + laundry.orders.push(body)}` });
      return ordersByKey.get(key);
    },
  });
  return Object.assign(laundry, api);
}
