import type { OrderView } from "@hamper/domain/orders/order-view";
import type { Stage } from "@hamper/domain/orders/stages";
import { canMove, type Move, nextStatuses } from "@hamper/domain/orders/transitions";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { ChevronDown, Ellipsis, ExternalLink, Printer, Zap, ZapOff } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../components/button.tsx";
import { Menu, MenuItem, MenuSeparator } from "../../components/menu.tsx";
import { type Step, stepLabels } from "../../components/orders/actions/step.ts";
import { useSteps } from "../../components/orders/actions/use-steps.tsx";
import { StatusMenu } from "../../components/orders/status-menu.tsx";
import { useStatusChange } from "../../components/orders/use-status-change.tsx";
import { isClosed } from "./edits/edit-button.tsx";
import { useQuickAction } from "./use-quick-action.ts";

const usualMoves: Partial<Record<Stage, Move>> = {
  new: "accept",
  quote_required: "send_quote",
  quote_sent: "accept_quote",
  confirmed: "dispatch_pickup",
  pickup_dispatched: "start_pickup",
  pickup_started: "complete_pickup",
  picked_up: "start_cleaning",
  cleaning: "mark_ready",
  ready: "dispatch_delivery",
  out_for_delivery: "mark_delivered",
  pending_confirmation: "confirm_delivery",
};

const detours: Move[] = [
  "request_quote",
  "decline_quote",
  "fail_pickup",
  "rework",
  "fail_delivery",
  "dispute_delivery",
  "cancel",
];

/** The usual next step as a button, and everything else in menus. */
export function OrderActions({ order }: { order: OrderView }): ReactNode {
  const steps = useSteps();
  const statusChange = useStatusChange();
  const usual = usualStep(order);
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
      <Button asChild icon={Printer} className="ms-auto max-sm:hidden">
        <Link to="/orders/$id/tags" params={{ id: order.id }}>
          {m.tags_title()}
        </Link>
      </Button>
      <MoreMenu order={order} onMove={(move) => steps.start(order, move)} />
      {steps.dialog}
      {statusChange.dialog}
    </div>
  );
}

function usualStep({ stage, pickup_leg, delivery_leg }: OrderView): Step | undefined {
  const move = usualMoves[stage];
  if (move === "dispatch_pickup" && !pickup_leg.technician) return "assign_pickup";
  if (move === "dispatch_delivery" && !delivery_leg.technician) return "assign_delivery";
  return move;
}

function MoreMenu({ order, onMove }: { order: OrderView; onMove: (move: Move) => void }): ReactNode {
  const act = useQuickAction(order);
  const urgent = order.priority === "urgent";
  const moves = detours.filter((move) => canMove(order.stage, move));
  return (
    <Menu
      trigger={
        <IconButton variant="secondary" icon={Ellipsis} label={m.panel_more()} className="max-sm:ms-auto" />
      }
    >
      {!isClosed(order) && (
        <MenuItem
          icon={urgent ? ZapOff : Zap}
          onSelect={() => act({ action: "edit", priority: urgent ? "normal" : "urgent" })}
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
      {moves.length > 0 && <MenuSeparator />}
      {moves.map((move) => (
        <MenuItem key={move} danger={move === "cancel"} onSelect={() => onMove(move)}>
          {stepLabels[move]()}
        </MenuItem>
      ))}
    </Menu>
  );
}
