import "./five-step-flow.css";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { useCheckout } from "../checkout/checkout.ts";
import { CheckoutCodeDialog } from "../checkout/checkout-code-dialog.tsx";
import { SiteLayout } from "../components/site-layout.tsx";
import { storefront } from "../storefront.ts";
import { Confirmed, Unsaved } from "./outcomes.tsx";
import { Wizard } from "./wizard.tsx";

export function FiveStepFlow(): ReactNode {
  const { order, failure } = useCheckout();
  return (
    <SiteLayout>
      <title>{m.booking_page_title({ name: storefront.name })}</title>
      {order ? <Confirmed order={order} /> : failure ? <Unsaved {...failure} /> : <Wizard />}
      <CheckoutCodeDialog />
    </SiteLayout>
  );
}
