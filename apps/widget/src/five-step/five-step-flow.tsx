import "./five-step-flow.css";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { CheckoutCodeDialog } from "../checkout/checkout-code-dialog.tsx";
import { useCheckout } from "../checkout/checkout-state.ts";
import { useOwnOrder } from "../checkout/own-order.ts";
import { SiteLayout } from "../components/site-layout.tsx";
import { useListsGarments } from "../count/use-lists-garments.ts";
import { useDraft } from "../draft.ts";
import { storefront } from "../storefront.ts";
import { Confirmed, Unsaved } from "./outcomes.tsx";
import { Wizard } from "./wizard.tsx";

export function FiveStepFlow(): ReactNode {
  const receipt = useDraft((draft) => draft.receipt);
  const { failure } = useCheckout();
  useOwnOrder();
  useListsGarments();
  return (
    <SiteLayout>
      <title>{m.booking_page_title({ name: storefront.name })}</title>
      {receipt ? <Confirmed receipt={receipt} /> : failure ? <Unsaved {...failure} /> : <Wizard />}
      <CheckoutCodeDialog />
    </SiteLayout>
  );
}
