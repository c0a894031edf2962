import {
  by,
  change,
  contact,
  credited,
  creditNotes,
  first,
  firstLine,
  firstOrder,
  flip,
  invoices,
  journal,
  oldLinkBack,
  orders,
  postedTwice,
  shares,
  strayChannelEntry,
  swap,
  within,
} from "./harm.ts";

/** For each invariant, the faults that it must be able to find, and the damage that gives each. */
export const damage = {
  "no channel sees another's order": {
    "was shown": [
      "update orders set channel_id = null where api_key_id is not null",
      "update orders set channel_id = api_keys.channel_id from api_keys where api_keys.id = api_key_id",
    ],
  },
  "one order per intention": {
    "acknowledged is gone": change("order_events", first("order_events"), swap("event", "book", "note")),
  },
  "a keyed write happens once": {
    "no first try wrote": [
      `insert into order_events (id, order_id, partner_id, at, event, to_stage, actor_kind, details)
        select -id, order_id, partner_id, at, event, to_stage, actor_kind, details from order_events where event = 'itemise'`,
      "delete from order_events where id < 0",
    ],
  },
  "no slot is oversold": {
    "in 0 places": change("partners", "slug = 'creek'", [
      `settings = settings || '{"stopsPerHour": 0}'`,
      `settings = settings || '{"stopsPerHour": 1}'`,
    ]),
  },
  "a stop is sold only when the van runs": {
    "outside the hours": change("legs", "true", by(-600, "start_minute")),
    "no van": change("legs", "evening is null", by(1, "date")),
  },
  "old orders are as they were entered": {
    "opening balance is": change("allocations", "true", by(1, "amount_fils")),
    "is in twice": change("orders", "source <> 'carried_over'", swap("ticket", "", "T1")),
    "sent a message": [
      `insert into messages (partner_id, order_id, kind, channel, fate, created_at)
        select partner_id, order_id, 'received', 'sms', 'harm', at from order_events where event = 'carry_over'`,
      "delete from messages where fate = 'harm'",
    ],
  },
  "practice leaves no trace": Object.fromEntries(
    ["a document", "in the feed", "a webhook", "a rating"].map((trace) => [trace, orders(flip("practice"))]),
  ),
  "every change is heard": {
    "last heard": change("orders", "true", by(1, "total_fils")),
    "was announced": change("invoices", "true", by(1, "total_fils")),
    "heard of another's order": change("webhooks", "jsonb_array_length(events) > 2", [
      "channel_id = (select id from channels where partner_id = webhooks.partner_id limit 1)",
      "channel_id = null",
    ]),
    "did not choose": change("webhooks", "jsonb_array_length(events) > 2", [
      `events = events - 'order.created'`,
      `events = '["order.created"]' || events`,
    ]),
  },
  "history explains every state": {
    "from ready": change("order_events", first("order_events"), swap("to_stage", "new", "ready")),
  },
  "a move taken back leaves the order as it was": {
    // The history says that every order's last step was taken back, and nothing else has changed.
    "taken back, yet its stage": [
      `insert into order_events (id, order_id, partner_id, at, event, to_stage, actor_kind, details)
        select distinct on (order_id) id + 1000000, order_id, partner_id, at, 'take_back', to_stage, actor_kind,
          jsonb_build_object('undone', jsonb_build_object('eventId', id))
        from order_events where from_stage <> to_stage order by order_id, id desc`,
      "delete from order_events where id > 1000000",
    ],
    "yet its pickup 1": change("legs", "true", by(1, "bag_count")),
    "yet its total_fils": orders(by(1, "total_fils")),
  },
  "a stop is on one phone, or listed with its reason": {
    "the planner does not show it": change(
      "legs",
      "technician_id is not null and outcome is null",
      swap("mode", "van", "counter"),
    ),
  },
  "no field is silently overwritten": { "comments went from": contact("comments") },
  "a replaced link stays dead": { "kept its link": contact("phoneNumber"), "opens again": oldLinkBack },
  "no tap is dropped": {
    "answered is gone": change("taps", "true", Array(2).fill("id = translate(id::text, '01', '10')::uuid")),
    "not in the history": [
      "update taps set event_id = null, version = event_id",
      "update taps set event_id = version",
    ],
    "in no claim": change("claims", "true", [
      `taps = replace(taps::text, '"kind"', '"lost"')::jsonb`,
      `taps = replace(taps::text, '"lost"', '"kind"')::jsonb`,
    ]),
    "is not flagged": change(
      "claims",
      "status = 'accepted' or status = 'open' and event_id is not null",
      swap("status", "accepted", "open"),
    ),
  },
  "money counts once": {
    "people moved": change("allocations", "true", by(1, "amount_fils")),
    "own person and day": change("payments", "mark = 'reversal'", by("interval '1 day'", "at")),
  },
  "cards agree with Stripe": { "Stripe took": change("allocations", "true", by(1, "amount_fils")) },
  "what was agreed stands": {
    "terms_version is": orders(by(1, "terms_version")),
    "price of item:": orders(within("items", "0,priceFils")),
    "prints other terms": invoices(within("particulars", "termsVersion")),
  },
  "a speed is charged only if it was met": {
    "came too late": change("legs", "true", by(-3, "date")),
  },
  "bills stay put": {
    "rates went": firstOrder(by(1, "express_percent")),
    "nothing priced them": firstOrder([`lines = lines || '{"kind": "discount"}'`, "lines = lines - -1"]),
  },
  "bills add up": {
    "lines come to": orders(firstLine),
    "pieces are charged": orders(within("lines", "0,quantity")),
    "top-up is": orders(by(100_000, "minimum_order_fils")),
    "Express is": orders(flip("express")),
    "delivery fee is": orders(by(1, "delivery_fee_fils")),
    "tip is": orders(by(1, "tip_percent")),
  },
  "totals run from the price that was seen": {
    "its total went": firstOrder(by(1, "total_fils")),
    "explains how": change("order_events", "true", within("details", "total,fromFils")),
  },
  "allocations add up": {
    "allocations come to": change("payments", "true", by(1, "amount_fils")),
    "amount paid is": firstOrder(by(1, "paid_fils")),
    "amount credited is": firstOrder(by(1, "credited_fils")),
    "refunds exceed": firstOrder(by(-1_000_000, "paid_fils")),
    "payment has another": change("payments", "true", swap("payer_kind", "customer", "company")),
    "invoice has another": invoices(swap("payer_kind", "customer", "company")),
  },
  "orders show their money": {
    "lines are shown": orders(firstLine),
    "completed, yet owes": orders(by(-1, "paid_fils")),
  },
  "documents are gapless and never change": {
    "is numbered": change("invoices", first("invoices"), by(1000, "serial")),
    "has changed": shares(by(1, "vat_fils")),
  },
  "documents add up": {
    "lines come to": invoices(by(1, "total_fils")),
    "lines' VAT comes to": invoices(within("particulars", "lines,0,vatFils")),
    "line's VAT is off": invoices(within("particulars", "lines,0,vatFils")),
    "tip is": invoices(by(1, "tip_fils")),
    "shares come to": shares(by(1, "total_fils")),
    "shares' tips": shares(by(1, "tip_fils")),
    "shares' VAT": shares(by(1, "vat_fils")),
    "Its VAT is": invoices(by(1, "vat_fils")),
    "notes exceed it": creditNotes(by(1_000_000, "total_fils")),
    "notes leave VAT": creditNotes(by(1, "vat_fils")),
  },
  "orders are invoiced": {
    "documents come to": shares(by(1, "total_fils")),
    "paid ahead": orders(by(1, "paid_fils")),
  },
  "debits equal credits": {
    "invoice.*debits come to": postedTwice("invoice_id"),
    "payment.*debits come to": postedTwice("payment_id"),
    "credits come to": credited("true"),
    "moves receivables": journal("account = 'receivables'"),
    "moves sales": credited("account = 'sales'"),
    "moves VAT": credited("account = 'vat'"),
    "moves tips": invoices(by(1, "tip_fils")),
    "method's account": journal("account = 'cash'"),
    "not of one document": [
      `insert into journal_lines (id, partner_id, branch_id, at, account, debit_fils, credit_fils)
        select -number, id, id, created_at, 'cash', 1, 0 from partners`,
      "delete from journal_lines where id < 0",
    ],
  },
  "receivables equal what is owed": { "receivables are": journal("account = 'receivables'") },
  "channels earn their rate": {
    "sales are": strayChannelEntry("sales_fils"),
    "commission is": strayChannelEntry("commission_fils"),
  },
  "reports agree with the books": {
    "cash in the trial balance": journal("account = 'cash'"),
    "vat in the journal": credited("account = 'vat'"),
    "its cash-ups": change("payments", "true", flip("practice")),
    "what is owed": change("payments", "kind = 'payment'", by(1, "amount_fils")),
  },
  "counters equal a recount": {
    "a recount gives": change("running_counts", "subject = 'orders'", by(1, "change")),
  },
  "the funnel agrees with the orders": {
    "where visits saved": change("orders", "source = 'office'", [
      `visit = '{"device": "phone", "obstacles": []}'`,
      "visit = null",
    ]),
    "more than were made": change("funnel_counts", "true", by(1000, "step1")),
    "and the overview says": orders(by(1, "revenue_fils")),
  },
  "points equal a recount": { points: change("points_ledger", first("points_ledger"), by(1, "points")) },
};
