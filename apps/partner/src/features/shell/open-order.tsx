import { m } from "@hamper/messages";
import { CatchBoundary, lazyRouteComponent, useSearch } from "@tanstack/react-router";
import { type ReactNode, Suspense } from "react";
import { CrashedState, type CrashProps } from "../../components/boundary.tsx";
import { useOpenOrder } from "../../components/orders/order-link.tsx";
import { Sheet } from "../../components/sheet.tsx";

const OrderPanel = lazyRouteComponent(() => import("../order-panel/order-panel.tsx"), "OrderPanel");

/** The order that `?order=` names. If its panel fails, the screen beneath carries on. */
export function OpenOrder(): ReactNode {
  const id = useSearch({ from: "/_shell", select: (search) => search.order });
  return (
    <CatchBoundary getResetKey={() => id} errorComponent={CrashedPanel}>
      <Suspense>{id && <OrderPanel id={id} />}</Suspense>
    </CatchBoundary>
  );
}

function CrashedPanel(crash: CrashProps): ReactNode {
  const openOrder = useOpenOrder();
  return (
    <Sheet title={m.panel_untitled()} onClose={() => openOrder(undefined)}>
      <CrashedState {...crash} />
    </Sheet>
  );
}
