/** The ways to pay that a person records. An online card is recorded by its provider alone. */
export const inPersonMethods = ["cash", "card_terminal"] as const;
/** A channel takes the money for its own orders, and then owes it to the laundry. */
export const recordedMethods = [...inPersonMethods, "channel"] as const;
export type RecordedMethod = (typeof recordedMethods)[number];
/** An opening balance was paid under the old system, in whatever way. */
export const paymentMethods = [...recordedMethods, "online_card", "opening_balance"] as const;
export type PaymentMethod = (typeof paymentMethods)[number];
