import { m } from "@hamper/messages";

/** The troubles that stop every card until the owner acts. Meanwhile customers are offered other ways to pay. */
export const stoppages = ["stripe_key_refused", "stripe_keys_unreadable", "stripe_account_refused"] as const;
export type Stoppage = (typeof stoppages)[number];

export const cardTroubles = {
  stripe_key_refused: m.card_trouble_key_refused,
  stripe_keys_unreadable: m.card_trouble_keys_unreadable,
  stripe_account_refused: m.card_trouble_account_refused,
  stripe_request_refused: m.card_trouble_request_refused,
  stripe_failing: m.card_trouble_failing,
};
