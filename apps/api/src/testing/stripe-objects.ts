import { randomBytes } from "node:crypto";

export const testCards = {
  good: "4242424242424242",
  refusedAtOnce: "4000000000000002",
  declinedLater: "4000000000000341",
  needsAuthentication: "4000002760003184",
};

export class StripeFault extends Error {
  constructor(status, type, code, message = code) {
    super(message);
    Object.assign(this, { status, body: { error: { type, code, message } } });
  }
}

const refused = (code) => new StripeFault(400, "invalid_request_error", code);

/** The state of one Stripe account, and the rules by which its documentation says that it changes. */
export function createStripeObjects() {
  const objects = new Map();
  const events = [];
  const all = (kind) => [...objects.values()].filter(({ object }) => object === kind);

  function make(prefix, object, fields) {
    const id = `${prefix}_${randomBytes(10).toString("hex")}`;
    return objects.set(id, { id, object, metadata: {}, ...fields }).get(id);
  }

  function find(id) {
    if (!objects.has(id)) throw new StripeFault(404, "invalid_request_error", "resource_missing");
    return objects.get(id);
  }

  function emit(type, subject) {
    events.push({
      id: `evt_${events.length}`,
      object: "event",
      type,
      data: { object: structuredClone(subject) },
    });
    return subject;
  }

  function checkCharge({ amount, currency }, { payment_method_types }) {
    if (payment_method_types) throw refused("parameter_unknown");
    if (currency !== "aed" || !(Number(amount) >= 200)) throw refused("amount_too_small");
    return { amount: Number(amount), currency };
  }

  function confirm(intent, { off_session }) {
    if (intent.status !== "requires_confirmation") throw refused("payment_intent_unexpected_state");
    find(intent.customer);
    const code = {
      [testCards.declinedLater]: "card_declined",
      [testCards.needsAuthentication]: "authentication_required",
    }[find(intent.payment_method).number];
    if (!code && off_session === "true")
      return emit("payment_intent.succeeded", Object.assign(intent, { status: "succeeded" }));
    Object.assign(intent, { status: "requires_payment_method", last_payment_error: { code } });
    emit("payment_intent.payment_failed", intent);
    throw new StripeFault(402, "card_error", code);
  }

  const refundsOf = (id) => all("refund").filter(({ payment_intent }) => payment_intent === id);

  function refund({ payment_intent, amount, metadata = {} }) {
    const intent = find(payment_intent);
    const gone = refundsOf(payment_intent).reduce(
      (sum, each) => sum + (each.status === "failed" ? 0 : each.amount),
      0,
    );
    if (intent.status !== "succeeded" || gone + Number(amount) > intent.amount)
      throw refused("amount_too_large");
    return emit(
      "refund.created",
      make("re", "refund", { payment_intent, amount: Number(amount), metadata, status: "succeeded" }),
    );
  }

  /** By method and path, each given the object that its path names, and the request's fields. */
  const endpoints = {
    "POST customers": () => make("cus", "customer"),
    "DELETE customers/id": ({ id }) => ({ id, deleted: objects.delete(id) }),
    "POST setup_intents"(_, fields) {
      const setup = make("seti", "setup_intent", {
        ...fields,
        status: "requires_payment_method",
        payment_method: null,
      });
      return Object.assign(setup, { client_secret: `${setup.id}_secret_${randomBytes(8).toString("hex")}` });
    },
    "GET setup_intents/id": (setup, { expand }) =>
      expand && setup.payment_method ? { ...setup, payment_method: find(setup.payment_method) } : setup,
    "POST payment_intents"(_, fields) {
      find(fields.customer);
      return make("pi", "payment_intent", {
        ...fields,
        ...checkCharge(fields, fields),
        status: "requires_confirmation",
      });
    },
    "GET payment_intents/id": (intent) => intent,
    "POST payment_intents/id/confirm": confirm,
    "POST payment_intents/id/cancel"(intent) {
      if (!intent.status.startsWith("requires_")) throw refused("payment_intent_unexpected_state");
      return Object.assign(intent, { status: "canceled" });
    },
    "POST checkout/sessions"(_, fields) {
      const { unit_amount: amount, currency } = fields.line_items[0].price_data;
      const session = make("cs", "checkout.session", {
        ...fields,
        amount_total: checkCharge({ amount, currency }, fields).amount,
        status: "open",
        payment_status: "unpaid",
      });
      return Object.assign(session, { url: `https://checkout.stripe.test/${session.id}` });
    },
    "GET checkout/sessions/id": (session) => session,
    "POST checkout/sessions/id/expire"(session) {
      if (session.status !== "open") throw refused("session_not_open");
      return Object.assign(session, { status: "expired", url: null });
    },
    "POST refunds": (_, fields) => refund(fields),
    "GET refunds": (_, { payment_intent }) => ({
      object: "list",
      has_more: false,
      data: refundsOf(find(payment_intent).id).reverse(),
    }),
  };

  return {
    ...{ endpoints, find, all, events, refund },
    /** Every amount that a card has really been charged. */
    taken: () =>
      all("payment_intent")
        .filter(({ status }) => status === "succeeded")
        .map(({ amount }) => amount),

    /** What Stripe.js does with a typed card. */
    confirmSetup(clientSecret, number) {
      if (number === testCards.refusedAtOnce) return { error: { message: "Your card was declined." } };
      const method = make("pm", "payment_method", {
        number,
        card: { brand: "visa", last4: number.slice(-4) },
      });
      const setup = find(clientSecret.split("_secret_")[0]);
      return { setupIntent: Object.assign(setup, { status: "succeeded", payment_method: method.id }) };
    },

    /** What a customer does on Stripe's page. It returns where they are sent, or null if the page has ended. */
    payCheckout(url) {
      const session = find(url.split("/").at(-1));
      if (session.status !== "open") return null;
      const intent = make("pi", "payment_intent", {
        ...session.payment_intent_data,
        amount: session.amount_total,
        status: "succeeded",
      });
      Object.assign(session, {
        status: "complete",
        payment_status: "paid",
        payment_intent: intent.id,
        url: null,
      });
      emit("payment_intent.succeeded", intent);
      return emit("checkout.session.completed", session).success_url;
    },

    failRefund: (failing) => emit("refund.failed", Object.assign(failing, { status: "failed" })),
  };
}
