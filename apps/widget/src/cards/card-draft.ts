import type { CardSetup } from "@hamper/domain/cards/card";
import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import type { Stripe, StripeElements } from "@stripe/stripe-js";
import { create } from "zustand";
import { api } from "../api.ts";

/** The card's number is typed into Stripe's own frame. All that this page ever holds is a set-up's secret. */
type CardDraft = {
  /** Unset until the laundry is known to take cards. */
  method?: "card" | "on_delivery";
  form?: { stripe: Stripe; elements: StripeElements };
  /** Set once the bank has accepted the card. */
  accepted?: CardSetup;

  problem?: string;
};

export const useCardDraft = create<CardDraft>(() => ({}));

/** Has the bank check the card, if one is chosen, and says whether the booking may go ahead. */
export async function checkCard(): Promise<boolean> {
  const { method, form, accepted } = useCardDraft.getState();
  if (method !== "card" || accepted) return true;
  useCardDraft.setState({ problem: undefined });
  const outcome = form
    ? await confirmSetup(form).catch((error) => ({ problem: errorText(error, m.card_save_failed()) }))
    : { problem: m.card_form_failed() };
  useCardDraft.setState(outcome);
  return "accepted" in outcome;
}

async function confirmSetup({
  stripe,
  elements,
}: NonNullable<CardDraft["form"]>): Promise<{ accepted: CardSetup } | { problem: string }> {
  const { error: unfinished } = await elements.submit();
  if (unfinished) return { problem: unfinished.message ?? m.card_save_failed() };
  const setup = await api("POST /api/cards/setups");
  // A card never leaves the page: 3-D Secure opens over it.
  const { error } = await stripe.confirmSetup({ elements, ...setup, redirect: "if_required" });
  return error ? { problem: error.message ?? m.card_save_failed() } : { accepted: setup };
}
