import { ApiError } from "@hamper/domain/routes/client";
import { m } from "@hamper/messages";
import { getLocale } from "@hamper/messages/runtime";
import type { Appearance } from "@stripe/stripe-js";
import { loadStripe } from "@stripe/stripe-js/pure";
import { type ReactNode, useCallback, useEffect, useRef } from "react";
import { Pending } from "../components/pending.tsx";
import { storefront } from "../storefront.ts";
import { useLoaded } from "../use-loaded.ts";
import { useCardDraft } from "./card-draft.ts";

/** We word the consent ourselves. Wallets must open straight from a click, and the slots are checked first. */
const fieldOptions = {
  terms: { card: "never" },
  wallets: { applePay: "never", googlePay: "never" },
} as const;

/** Stripe's Payment Element. Its script is fetched only now, so no other page tells Stripe of a visit. */
export function CardForm({ publishableKey }: { publishableKey: string }): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const load = useCallback(() => loadStripe(publishableKey, { locale: getLocale() }), [publishableKey]);
  const { data: stripe, error, retry } = useLoaded(load);

  useEffect(() => {
    if (!stripe || !place.current) return;
    const elements = stripe.elements({
      mode: "setup",
      currency: "aed",
      setupFutureUsage: "off_session",
      allowedPaymentMethodTypes: ["card"],
      appearance: appearance(),
    });
    const fields = elements.create("payment", fieldOptions);
    fields.mount(place.current);
    useCardDraft.setState({ form: { stripe, elements } });
    return () => {
      useCardDraft.setState({ form: undefined });
      fields.destroy();
    };
  }, [stripe]);

  if (stripe) return <div ref={place} />;
  return <Pending error={error && new ApiError("unreachable", m.card_form_failed())} retry={retry} />;
}

function appearance(): Appearance {
  const theme = document.documentElement.dataset.theme === "dark" ? "night" : "stripe";
  return { theme, variables: { colorPrimary: storefront.brandColour, borderRadius: "10px" } };
}
