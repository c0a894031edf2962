import { type CardSetup, describeCard } from "@hamper/domain/cards/card";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { ApiError } from "@hamper/domain/routes/client";
import { m } from "@hamper/messages";
import { type ReactNode, useCallback } from "react";
import { api } from "../api.ts";
import { Notice } from "../components/notice.tsx";
import { Pending } from "../components/pending.tsx";
import { useLoaded } from "../use-loaded.ts";
import { useCardDraft } from "./card-draft.ts";

/** Adds the accepted card to the order that was just saved, and says how that went. */
export function CardNotice({ order }: { order: CustomerOrder }): ReactNode {
  const { method, accepted } = useCardDraft();
  return method === "card" && accepted && <Adding orderLink={order.order_link} setup={accepted} />;
}

function Adding({ orderLink, setup }: { orderLink: string; setup: CardSetup }): ReactNode {
  const add = useCallback(() => {
    const token = orderLink.split("/").at(-1) ?? "";
    return api("POST /api/order-links/:token/card", { params: { token }, body: setup, keepalive: true });
  }, [orderLink, setup]);
  const { data, error, retry } = useLoaded(add);
  if (data?.card) return <Notice tone="info">{m.card_will_charge({ card: describeCard(data.card) })}</Notice>;
  return <Pending error={error && new ApiError("unreachable", m.card_attach_failed())} retry={retry} />;
}
