import { m } from "@hamper/messages";
import { Plus, Search } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../components/button.tsx";
import { newOrderId, useOpenOrder } from "../../components/orders/order-link.tsx";

type Props = { collapsed?: boolean; onFind: () => void; onLeave?: () => void };

/** What the office reaches for when the phone rings. */
export function OrderTools({ collapsed, onFind, onLeave }: Props): ReactNode {
  const openOrder = useOpenOrder();
  const find = {
    icon: Search,
    "aria-keyshortcuts": "Control+K Meta+K",
    onClick: () => {
      onLeave?.();
      onFind();
    },
  };
  const enter = (): void => {
    onLeave?.();
    openOrder(newOrderId);
  };

  if (collapsed) {
    return (
      <div className="grid gap-px">
        <IconButton {...find} label={m.find_title()} />
        <IconButton icon={Plus} label={m.phone_order_title()} onClick={enter} />
      </div>
    );
  }
  return (
    <div className="flex gap-1.5">
      <Button {...find} className="flex-1 justify-start! px-2! font-normal! text-muted!">
        {m.find_title()}
        <kbd aria-hidden className="ms-auto font-sans text-xs max-md:hidden">
          {navigator.userAgent.includes("Mac") ? "⌘K" : "Ctrl K"}
        </kbd>
      </Button>
      <IconButton variant="primary" icon={Plus} label={m.phone_order_title()} onClick={enter} />
    </div>
  );
}
