import type { Action } from "./action.ts";
import type { EventDetails, EventName } from "./history.ts";

/** How long a screen offers Undo. */
export const undoSeconds = 10;

/** How long the server waits for that Undo: the move's answer has to reach the screen, and the Undo to come back. */
export const undoGraceSeconds = undoSeconds + 2;

type Happening = { event: EventName; details: EventDetails };
type Numbered = Happening & { id: number };

/** The actions that change the stage, a leg, a raised flag or the bill. An edit does so only if it changes the services or the rates. */
const moves: Record<Action["action"], boolean> & Partial<Record<EventName, boolean>> = {
  accept: true,
  reject: true,
  request_quote: true,
  send_quote: true,
  accept_quote: true,
  decline_quote: true,
  dispatch_pickup: true,
  start_pickup: true,
  complete_pickup: true,
  fail_pickup: true,
  start_cleaning: true,
  mark_ready: true,
  rework: true,
  dispatch_delivery: true,
  mark_delivered: true,
  fail_delivery: true,
  confirm_delivery: true,
  dispute_delivery: true,
  cancel: true,
  set_status: true,
  assign: true,
  arrive: true,
  reschedule: true,
  itemise: true,
  approve_bill: true,
  refuse_bill: true,
  clear_flag: true,
  accept_claim: true,
  edit: false,
  note: false,
  take_back: false,
};

/** A move can be taken back. Notes, money and corrected details are not moves, and outlive a take-back. */
export function isMove({ event, details: { edited = [] } }: Happening): boolean {
  if (event !== "edit") return moves[event] === true;
  return edited.includes("services") || edited.includes("quote") || edited.includes("rates");
}

/** The history as if no mistake had been made: without what was taken back, and without the taking back. */
export function standingEvents<Event extends Numbered>(history: Event[]): Event[] {
  return history.filter(({ id, details }) => !details.undone && !isTakenBack(id, history));
}

export function isTakenBack(eventId: number, history: Happening[]): boolean {
  return history.some(({ details }) => details.undone?.eventId === eventId);
}

/** The one move that can be taken back now. `history` is oldest first. A withdrawal is final. */
export function latestMove<Event extends Numbered>(history: Event[]): Event | undefined {
  if (history.some(({ event }) => event === "withdraw")) return undefined;
  return standingEvents(history).findLast(isMove);
}
