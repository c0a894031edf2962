import type { BoardRow } from "@hamper/domain/boards/board-page";
import { nextSteps, type Step, stopSteps } from "@hamper/domain/boards/next-steps";
import { m } from "@hamper/messages";
import { stepLabels } from "../orders/actions/step.ts";

/** What a row offers: the usual step as a button, and the others in a menu. */
export type Offer = {
  main?: { step: Step; label: string };
  /** Stands beside the main button, as an icon. */
  canReject?: boolean;
  others: Step[];
  /** Spells the menu's button out, where no one step is the usual one. */
  menuLabel?: string;
};

export function orderOffer({ order }: BoardRow): Offer {
  const [step, ...others] = nextSteps(order);
  return { main: step && { step, label: stepLabels[step]() }, others };
}

/** A pickup and a delivery go through the same three buttons: Assign, Start, Complete. */
const stopLabels: Partial<Record<Step, () => string>> = {
  reschedule: m.panel_reschedule,
  accept: m.action_accept,
  start_pickup: m.action_start,
  dispatch_delivery: m.action_start,
  complete_pickup: m.action_complete,
  mark_delivered: m.action_complete,
};

export function stopOffer({ order, leg, status }: BoardRow): Offer {
  if (status === "completed") return { others: [] };
  const steps = stopSteps(order, leg);
  const assign = status === "pending" ? (`assign_${leg}` as const) : undefined;
  const step = steps.find((candidate) => candidate in stopLabels) ?? assign;
  return {
    main: step && { step, label: (stopLabels[step] ?? stepLabels[step])() },
    others: steps.filter((other) => other !== step),
  };
}
