import type { RefusalCode } from "@hamper/domain/refusal";
import type { RouteName } from "@hamper/domain/routes/routes";

export type Refusals = Partial<Record<RefusalCode, string>>;

const slots: Refusals = {
  too_soon: "A slot has passed, or the pickup is inside the lead time.",
  slot_closed: "The laundry is closed then, or has no van in that area. Choose another slot.",
  slot_full: "The slot has filled. Choose another.",
};
const stale: Refusals = { stale_version: "The order is no longer at this `version`. Read it again." };
const balance: Refusals = {
  stale_version: "The balance is not `expectedBalanceFils`. Read the order again.",
};
const noChannel: Refusals = { not_found: "No channel has this `channelId`, or it is not this key's." };
const areaTwice: Refusals = { conflict: "Another area has this name." };
const phoneTaken: Refusals = { conflict: "Someone else has this phone number." };

/** The refusals that a declaration does not imply. They stand here, and not on it, so that no browser downloads them. */
export const ownRefusals: Partial<Record<RouteName, Refusals>> = {
  "POST /api/orders": {
    ...slots,
    verification_required: "Without a key: the phone number needs a `verificationToken`.",
    forbidden: "The key may not book, or may not book a `practice` order.",
    price_changed: "The price is not the one that was expected. Nothing is saved.",
    terms_changed: "The laundry's terms are not at `expectedTermsVersion`.",
    conflict: "Another order of this channel has this `externalId`.",
    rate_limited: "Without a key: too many calls, or too many of this phone's bookings are waiting.",
  },
  "PUT /api/orders/:id": {
    ...stale,
    status_conflict: "The order cannot go to this status from where it is.",
    conflict: "Something must be settled first, such as the bill. `error` says what.",
  },
  "POST /api/orders/:id/actions": {
    ...slots,
    ...stale,
    not_found: "There is no such order or technician, or it is not this key's to see.",
    status_conflict: "The order's stage does not allow this action.",
    field_clash: "Someone else has changed a field of `was`. See `clashes`.",
    price_changed: "The new price is not the one that was expected.",
    conflict: "Something else stands in the way, such as an inactive technician. `error` says what.",
  },
  "GET /api/changes": { conflict: "The cursor is from a stretch that a restore lost. Go on from `latest`." },
  "POST /api/orders/:id/chat": {
    conflict: "The chat is closed or full.",
    rate_limited: "Too many messages about this order. Wait `Retry-After` seconds.",
  },
  "PUT /api/orders/:id/whatsapp-opt-in": { status_conflict: "This order's customer is not messaged." },

  "POST /api/verification/send": { rate_limited: "Too many codes. Wait `Retry-After` seconds." },
  "POST /api/verification/check": {
    code_wrong: "That is not the code.",
    code_expired: "The code has lapsed, or none was sent. Send another.",
    rate_limited: "Too many wrong codes. Wait `Retry-After` seconds.",
  },

  "POST /api/orders/:id/payments": {
    ...balance,
    conflict: "The amount is more than is due, or the method is `channel` and the order has none.",
  },
  "POST /api/orders/:id/refunds": {
    ...balance,
    conflict: "The amount is more than was paid that way, or the method does not suit the order.",
  },
  "POST /api/orders/:id/credits": {
    ...balance,
    status_conflict: "The order has not been handed over.",
    conflict: "The amount is more than the bill.",
  },
  "POST /api/orders/:id/corrections": {
    status_conflict: "A credit would stand on an order that has not been handed over.",
    conflict: "The entry cannot be corrected, or has been already, or the amount does not fit.",
  },
  "GET /api/channel-statements": noChannel,
  "GET /api/channel-statements/orders": noChannel,
  "GET /api/invoices/:number.pdf": { rate_limited: "Too many PDFs are being drawn. Try again shortly." },

  "PATCH /api/settings": {
    not_found: "A service that it names does not exist.",
    conflict: "A service that it removes is in use, or an area is in two zones.",
  },
  "PUT /api/zones": { conflict: "An area is in two zones." },
  "PATCH /api/areas": { not_found: "An area that it names does not exist." },
  "POST /api/areas": areaTwice,
  "PUT /api/areas/:id": areaTwice,
  "DELETE /api/areas/:id": { conflict: "Only an area that the laundry added can be removed." },
  "POST /api/technicians": phoneTaken,
  "PATCH /api/technicians/:id": phoneTaken,

  "POST /api/orders/carry-over": { conflict: "Another order has this ticket." },
  "PATCH /api/orders/:id/carry-over": {
    ...stale,
    status_conflict: "The order has moved on, or was withdrawn.",
    conflict: "The order was not carried over, or another has this ticket.",
  },
  "POST /api/orders/:id/withdraw": {
    status_conflict: "The order has been handed over, or paid for since.",
    conflict: "The order was not carried over.",
  },
  "PUT /api/document-numbers": { conflict: "A document of that kind has been issued already." },
};
