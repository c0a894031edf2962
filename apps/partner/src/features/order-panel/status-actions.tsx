import type { OrderView } from "@hamper/domain/orders/order-view";
import type { Status } from "@hamper/domain/orders/stages";
import { statusLabels } from "@hamper/domain/orders/status-labels";
import { nextStatuses } from "@hamper/domain/orders/transitions";
import { m } from "@hamper/messages";
import { ChevronDown, ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { StatusMenu } from "../../components/orders/status-menu.tsx";
import { useStatusChange } from "../../components/orders/use-status-change.tsx";

const detours: Status[] = ["quote_required", "quote_sent", "cancelled"];

/** The usual next step as a button, and every other in a menu. */
export function StatusActions({ order, readOnly }: { order: OrderView; readOnly: boolean }): ReactNode {
  const { start, busy, dialog } = useStatusChange();
  const statuses = readOnly ? [] : nextStatuses(order.stage);
  const usual = statuses.find((status) => !detours.includes(status));

  const trigger = (
    <Button>
      {m.change_status()}
      <ChevronDown className="text-muted" />
    </Button>
  );
  return (
    <div className="flex flex-wrap gap-2">
      {usual && (
        <Button
          variant="primary"
          busy={busy}
          // The second click of a double click would land on the step after this one.
          onClick={({ detail }) => detail < 2 && start({ order, status: usual })}
        >
          {m.change_status_mark({ status: statusLabels[usual]() })}
        </Button>
      )}
      {statuses.length > 0 && (
        <StatusMenu trigger={trigger} statuses={statuses} onChoose={(status) => start({ order, status })} />
      )}
      <Button asChild icon={ExternalLink}>
        <a href={order.order_link} target="_blank" rel="noreferrer">
          {m.panel_customer_page()}
        </a>
      </Button>
      {dialog}
    </div>
  );
}
