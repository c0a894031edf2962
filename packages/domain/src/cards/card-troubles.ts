import { m } from "@hamper/messages";

export const cardTroubles = {
  stripe_key_refused: m.card_key_refused,
};
