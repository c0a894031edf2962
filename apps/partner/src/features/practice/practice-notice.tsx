import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { GraduationCap } from "lucide-react";
import type { ReactNode } from "react";
import { Banner } from "../../components/banner.tsx";
import { useOpenOrder } from "../../components/orders/order-link.tsx";
import { DeleteButton } from "./delete-button.tsx";

/** In a practice order's panel, or on its own page. */
export function PracticeNotice({ order }: { order: OrderView }): ReactNode {
  const inPanel = useSearch({ from: "/_shell", select: (search) => search.order === order.id });
  const openOrder = useOpenOrder();
  const navigate = useNavigate();
  const leave = (): unknown => (inPanel ? openOrder(undefined) : navigate({ to: "/bookings/all" }));
  if (!order.practice) return null;
  return (
    <Banner icon={GraduationCap} action={<DeleteButton order={order} onDeleted={leave} />}>
      {m.practice_about()}
    </Banner>
  );
}
