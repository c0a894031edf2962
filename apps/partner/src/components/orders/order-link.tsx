import type { OrderView } from "@hamper/domain/orders/order-view";
import { Link, useNavigate } from "@tanstack/react-router";
import type { ReactNode } from "react";

/** In place of an id, opens the panel in which staff enter an order. */
export const newOrderId = "new";

/** The reference, as a link that opens the order's panel over the current screen. */
export function OrderLink({ order }: { order: Pick<OrderView, "id" | "ref_no"> }): ReactNode {
  return (
    <Link
      to="."
      search={(search) => ({ ...search, order: order.id })}
      resetScroll={false}
      preload={false}
      className="whitespace-nowrap font-medium underline-offset-2 hover:underline"
    >
      <bdi>{order.ref_no}</bdi>
    </Link>
  );
}

/** Opens an order's panel over the current screen; with no id, closes it. */
export function useOpenOrder(): (id?: string) => void {
  const navigate = useNavigate();
  return (id) => navigate({ to: ".", search: (search) => ({ ...search, order: id }), resetScroll: false });
}
