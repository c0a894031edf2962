import { randomBytes } from "node:crypto";
import { stripeCustomer } from "./stripe-customer.ts";

export const testCards = {
  good: "4242424242424242",
  refusedAtOnce: "4000000000000002",
  declinedLater: "4000000000000341",
  needsAuthentication: "4000002760003184",
};

export class StripeFault extends Error {
  constructor(status, type, code, message = code) {
    super(message);
    Object.assign(this, { status, body: JSON.stringify({ error: { type, code, message } }) });
  }
}

const listOf = (oldestFirst) => ({ object: "list", has_more: false, data: oldestFirst.toReversed() });
const refused = (code) => new StripeFault(400, "invalid_request_error", code);

/** The state of one Stripe account, and the rules by which its documentation says that it changes. */
export function createStripeObjects() {
  const objects = new Map();
  const events = [];
  const account = { chargesEnabled: true };
  const all = (kind) => [...objects.values()].filter(({ object }) => object === kind);

  function make(prefix, object, fields) {
    const id = `${prefix}_${randomBytes(10).toString("hex")}`;
    return objects.set(id, { id, object, metadata: {}, ...fields }).get(id);
  }

  /** A key finds nothing that was made in the other mode. */
  function find(id, livemode = objects.get(id)?.livemode) {
    if (!objects.has(id) || (objects.get(id).livemode ?? livemode) !== livemode)
      throw new StripeFault(404, "invalid_request_error", "resource_missing");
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

  function checkCharge({ amount, currency }, { payment_method_types, livemode }) {
    // Stripe gives this refusal no code.
    if (livemode && !account.chargesEnabled) throw refused(undefined);
    if (payment_method_types) throw refused("parameter_unknown");
    if (currency !== "aed" || !(Number(amount) >= 200)) throw refused("amount_too_small");
    return { amount: Number(amount), currency };
  }

  function confirm(intent, { off_session }) {
    if (intent.status !== "requires_confirmation") throw refused("payment_intent_unexpected_state");
    checkCharge(intent, intent);
    find(intent.customer);
    const code = {
      [testCards.declinedLater]: "card_declined",
      [testCards.needsAuthentication]: "authentication_required",
    }[find(intent.payment_method).number];
    if (!code && off_session === "true")
      return emit("payment_intent.succeeded", Object.assign(intent, { status: "succeeded" }));
    Object.assign(intent, {
      status: "requires_payment_method",
      last_payment_error: { type: "card_error", code },
    });
    emit("payment_intent.payment_failed", intent);
    throw new StripeFault(402, "card_error", code);
  }

  const refundsOf = (id) => all("refund").filter(({ payment_intent }) => payment_intent === id);

  function refund({ payment_intent, amount, metadata = {}, livemode }) {
    const intent = find(payment_intent, livemode);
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
    "GET payment_intents": (_, { customer }) =>
      listOf(all("payment_intent").filter((intent) => intent.customer === customer)),
    "GET payment_intents/id": (intent) => intent,
    "POST payment_intents/id/confirm": confirm,
    "POST payment_intents/id/cancel"(intent) {
      if (!intent.status.startsWith("requires_")) throw refused("payment_intent_unexpected_state");
      return Object.assign(intent, { status: "canceled" });
    },
    "POST checkout/sessions"(_, fields) {
      const { unit_amount: amount, currency } = fields.line_items[0].price_data;
      const session = make(fields.livemode ? "cs_live" : "cs_test", "checkout.session", {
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
    "GET refunds": (_, { payment_intent, livemode }) => listOf(refundsOf(find(payment_intent, livemode).id)),
  };

  return {
    ...{ account, endpoints, find, all, events, refund },
    /** Every amount that a card has really been charged. */
    taken: () =>
      all("payment_intent")
        .filter(({ status }) => status === "succeeded")
        .map(({ amount }) => amount),

    ...stripeCustomer({ make, find, emit }, testCards),
    failRefund: (failing) => emit("refund.failed", Object.assign(failing, { status: "failed" })),
  };
}
