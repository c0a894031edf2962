import { linkTokenOf } from "@hamper/domain/order-links/link-token";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { ApiError } from "@hamper/domain/routes/client";
import { useCallback, useEffect, useEffectEvent } from "react";
import { api } from "../api.ts";
import type { Receipt } from "../saving.ts";
import { useLoaded } from "../use-loaded.ts";
import { useCheckout } from "./checkout-state.ts";

/** The receipt's order, fetched again after a reload. One that was since cancelled, or has a new link, is `onGone`. */
export function useReceiptOrder({ link }: Receipt, onGone: () => void): CustomerOrder | undefined {
  const justSaved = useCheckout(({ order }) => order);
  const { data, error } = useLoaded(
    useCallback(
      async () =>
        justSaved ??
        api("GET /api/order-links/:token", { params: { token: linkTokenOf({ order_link: link }) } }),
      [justSaved, link],
    ),
  );
  const gone = data?.stage === "cancelled" || (error instanceof ApiError && error.code === "not_found");
  const leave = useEffectEvent(onGone);
  useEffect(() => {
    if (gone) leave();
  }, [gone]);
  return justSaved ?? data;
}
