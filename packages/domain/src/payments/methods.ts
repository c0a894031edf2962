/** The ways to pay that a person records. An online card is recorded by its provider alone. */
export const inPersonMethods = ["cash", "card_terminal"] as const;
/** An opening balance was paid under the old system, in whatever way. */
export const paymentMethods = [...inPersonMethods, "online_card", "opening_balance"] as const;
export type PaymentMethod = (typeof paymentMethods)[number];
