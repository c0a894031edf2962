import { nextSteps, type Step } from "@hamper/domain/boards/next-steps";
import type { ActionInput } from "@hamper/domain/orders/action";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { isClosed } from "@hamper/domain/orders/stages";
import { nextStatuses } from "@hamper/domain/orders/transitions";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { ChevronDown, Ellipsis, ExternalLink, Printer, Undo2, Zap, ZapOff } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../components/button.tsx";
import { Menu, MenuItem, MenuSeparator } from "../../components/menu.tsx";
import { stepLabels } from "../../components/orders/actions/step.ts";
import { useSteps } from "../../components/orders/actions/use-steps.tsx";
import { openOrderDialog } from "../../components/orders/order-dialogs.ts";
import { useStatusChange } from "../../components/orders/status-change/use-status-change.tsx";
import { StatusMenu } from "../../components/orders/status-menu.tsx";
import { TakeBackItem } from "../../components/orders/take-back-item.tsx";
import { useQuickAction } from "./use-quick-action.ts";

/** The usual next step as a button, and everything else in menus. */
export function OrderActions({ order }: { order: OrderView }): ReactNode {
  const steps = useSteps();
  const statusChange = useStatusChange();
  const [usual, ...others] = nextSteps(order);
  const statuses = nextStatuses(order.stage);

  return (
    <div className="flex flex-wrap gap-2">
      {usual && (
        <Button
          variant="primary"
          busy={Boolean(steps.busyId) || statusChange.busy}
          // The second click of a double click would land on the step after this one.
          onClick={({ detail }) => detail < 2 && steps.start(order, usual)}
        >
          {stepLabels[usual]()}
        </Button>
      )}
      {statuses.length > 0 && (
        <StatusMenu
          trigger={
            <Button>
              {m.change_status()}
              <ChevronDown className="text-muted" />
            </Button>
          }
          statuses={statuses}
          onChoose={(status) => statusChange.start({ order, status })}
        />
      )}
      {isClosed(order.stage) && (
        <Button icon={Undo2} onClick={() => openOrderDialog({ kind: "take_back", order })}>
          {m.take_back_latest()}
        </Button>
      )}
      <Button asChild icon={Printer} className="ms-auto max-sm:hidden">
        <Link to="/orders/$id/tags" params={{ id: order.id }}>
          {m.tags_title()}
        </Link>
      </Button>
      <MoreMenu order={order} steps={others} onStep={(step) => steps.start(order, step)} />
      {steps.dialog}
      {statusChange.dialog}
    </div>
  );
}

type MoreProps = { order: OrderView; steps: Step[]; onStep: (step: Step) => void };

function MoreMenu({ order, steps, onStep }: MoreProps): ReactNode {
  const act = useQuickAction(order);
  const urgent = order.priority === "urgent";
  const other = urgent ? "normal" : "urgent";
  return (
    <Menu
      trigger={
        <IconButton variant="secondary" icon={Ellipsis} label={m.more_actions()} className="max-sm:ms-auto" />
      }
    >
      {!isClosed(order.stage) && (
        <MenuItem
          icon={urgent ? ZapOff : Zap}
          onSelect={() =>
            act({
              action: setPriority(order.priority, other),
              opposite: setPriority(other, order.priority),
              done: (urgent ? m.panel_marked_normal : m.panel_marked_urgent)({ reference: order.ref_no }),
            })
          }
        >
          {urgent ? m.panel_mark_normal() : m.panel_mark_urgent()}
        </MenuItem>
      )}
      <MenuItem asChild icon={Printer}>
        <Link to="/orders/$id/tags" params={{ id: order.id }}>
          {m.tags_title()}
        </Link>
      </MenuItem>
      <MenuItem asChild icon={ExternalLink}>
        <a href={order.order_link} target="_blank" rel="noreferrer">
          {m.panel_customer_page()}
        </a>
      </MenuItem>
      <TakeBackItem order={order} />
      {steps.length > 0 && <MenuSeparator />}
      {steps.map((step) => (
        <MenuItem key={step} danger={step === "cancel" || step === "reject"} onSelect={() => onStep(step)}>
          {stepLabels[step]()}
        </MenuItem>
      ))}
    </Menu>
  );
}

function setPriority(was: OrderView["priority"], priority: OrderView["priority"]): ActionInput {
  return { action: "edit", priority, was: { priority: was } };
}
