import { OptionalEmail } from "@hamper/domain/customers/contact";
import { isCorrected, isEmailCorrected } from "@hamper/domain/customers/correction";
import { readPhone } from "@hamper/domain/customers/phone";
import { isSame } from "@hamper/domain/merging/same";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { isHandedOver } from "@hamper/domain/orders/stages";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import * as v from "valibot";
import { Banner } from "../../../components/banner.tsx";
import { orderMessagesQuery } from "../../messages/queries.ts";
import { type ContactDraft, noCompany } from "../fields/contact-fields.tsx";

/** What saving these details will do, besides storing them. */
export function ContactEffects({ order, typed }: { order: OrderView; typed: ContactDraft }): ReactNode {
  const { data: messaging } = useQuery(orderMessagesQuery(order.id, order.version));
  const saved = { phoneNumber: order.customer_phone, email: order.customer_email };
  const email = v.parse(v.fallback(OptionalEmail, typed.email), typed.email);
  const phoneNumber = readPhone(typed.phoneNumber) ?? typed.phoneNumber;
  // A wish to hear no more belongs to the phone.
  const wasStopped = messaging?.stopped && phoneNumber === saved.phoneNumber;
  const resumes = wasStopped && messaging.stoppedHere && isEmailCorrected(saved, { phoneNumber, email });
  const stopped = wasStopped && !resumes;
  const isEmailed = email && messaging?.canEmail && !stopped && !order.flags.includes("unverified");
  const isInvoiced = isHandedOver(order.stage) || (order.amount_paid > 0 && order.stage !== "cancelled");

  return (
    <>
      {isCorrected(saved, { phoneNumber, email }) && (
        <Banner>
          {m.panel_new_link()} {isEmailed ? m.panel_new_link_emailed() : m.panel_new_link_by_hand()}{" "}
          {resumes && m.panel_new_link_resumes()} {order.frequency !== "once" && m.panel_new_link_series()}
        </Banner>
      )}
      {isInvoiced && !isSame(typed.company, order.customer_company ?? noCompany) && (
        <Banner>{m.panel_new_invoice()}</Banner>
      )}
    </>
  );
}
