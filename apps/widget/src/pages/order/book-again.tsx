import { tidyPhoneInput } from "@hamper/domain/customers/phone";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { type ReactNode, useCallback } from "react";
import { api } from "../../api.ts";
import { Pending } from "../../components/pending.tsx";
import { SiteLayout } from "../../components/site-layout.tsx";
import { changeAddress, changeContact, changeLeg, useDraft } from "../../draft.ts";
import { storefront } from "../../storefront.ts";
import { readStored } from "../../tab-storage.ts";
import { useLoaded } from "../../use-loaded.ts";
import { isLapsed, LapsedPage } from "./lapsed-page.tsx";

/** The order's own booking flow with all but the times filled in. The phone is verified as for any booking. */
export function BookAgain({ token }: { token: string }): ReactNode {
  const { data: flow, ...loading } = useLoaded(useCallback(() => prepareFlow(token), [token]));
  if (isLapsed(loading.error)) return <LapsedPage />;
  return (
    flow ?? (
      <SiteLayout>
        <div className="order-page">
          <Pending {...loading} />
        </div>
      </SiteLayout>
    )
  );
}

/** A flow sets its own services as it loads, so the draft is filled afterwards. */
async function prepareFlow(token: string): Promise<ReactNode> {
  const order = await api("GET /api/order-links/:token", { params: { token } });
  if (order.flow === "five-step") {
    const [page, progress] = await Promise.all([
      import("../../five-step/five-step-flow.tsx"),
      import("../../five-step/progress.ts"),
    ]);
    if (fillDraft(order) && order.address) progress.goTo("schedule");
    return <page.FiveStepFlow />;
  }
  const [page, progress] = await Promise.all([
    import("../panel/panel-page.tsx"),
    import("../../seven-step/progress.ts"),
  ]);
  if (fillDraft(order) && useDraft.getState().services.length > 0) progress.goTo("pickup");
  return <page.PanelPage />;
}

/** Says whether it did. What an earlier load kept is newer than the order, and stays. */
function fillDraft(order: CustomerOrder): boolean {
  if (readStored()) return false;
  const stillOffered = storefront.offers[order.flow].filter((offer) =>
    order.services.some(({ id }) => id === offer.id),
  );
  useDraft.setState(({ services }) => ({ services: [...new Set([...services, ...stillOffered])] }));
  if (order.ask_above !== null) useDraft.setState({ askAbove: String(order.ask_above) });
  changeContact({
    firstName: order.customer_first_name,
    lastName: order.customer_last_name,
    phoneNumber: tidyPhoneInput(order.customer_phone),
    email: order.customer_email,
    company: order.customer_company,
  });
  if (order.address) changeAddress(order.address);
  changeLeg("pickup", { option: order.pickup_option });
  changeLeg("delivery", { option: order.delivery_option });
  return true;
}
