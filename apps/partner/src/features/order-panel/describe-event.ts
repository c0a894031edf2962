import { formatAed } from "@hamper/domain/money/fils";
import { flagLabels, flags } from "@hamper/domain/orders/flags";
import type { EventName, HistoryEntry, SpeedChange } from "@hamper/domain/orders/history";
import { statusLabels } from "@hamper/domain/orders/status-labels";
import { legLabels } from "@hamper/domain/scheduling/leg-kind";
import { describeDate, describeWindow } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { moneyDescriptions } from "../billing/describe-money.ts";
import { describeDecision } from "../claims/describe-claim.ts";

const editedLabels = {
  contact: m.history_edited_contact,
  address: m.history_edited_address,
  deliveryAddress: m.address_delivery_changed,
  services: m.history_edited_services,
  quote: m.history_edited_quote,
  priority: m.history_edited_priority,
  rates: m.zone_history_rates,
};

/** The events that say more than the stage that they led to. */
const descriptions: Partial<Record<EventName, (entry: HistoryEntry) => string>> = {
  book: () => m.history_booked(),
  carry_over: ({ details, to_stage }) =>
    (details.imported ? m.switch_history_imported : m.switch_history_entered)({
      status: statusLabels[to_stage](),
    }),
  mend_carry_over: () => m.switch_history_mended(),
  withdraw: () => m.switch_history_withdrawn(),
  reject: () => m.history_rejected(),
  accept_quote: () => m.panel_quote_accepted(),
  decline_quote: () => m.history_quote_declined(),
  fail_pickup: () => m.history_pickup_failed(),
  fail_delivery: () => m.history_delivery_failed(),
  dispute_delivery: () => m.action_dispute_delivery(),
  itemise: ({ details }) => m.history_itemised({ amount: formatAed(details.amountFils ?? 0) }),
  load_bags: ({ details: { bagCount: loaded = 0, bagsExpected: bags = 0 } }) =>
    loaded > 0 ? m.history_loaded({ loaded, bags }) : m.history_unloaded(),
  undo: () => m.history_undone(),
  accept_claim: (entry) => describeDecision("accept_claim", entry),
  set_aside_claim: (entry) => describeDecision("set_aside_claim", entry),
  reopen_claim: (entry) => describeDecision("reopen_claim", entry),
  take_back: () => m.history_taken_back(),
  ...moneyDescriptions,
  skip_repeat: ({ details: { date = "" } }) => m.history_repeat_skipped({ day: describeDate(date) }),
  restore_repeat: ({ details: { date = "" } }) => m.history_repeat_restored({ day: describeDate(date) }),
  stop_series: () => m.series_note_stopped(),
  rework: () => m.history_rework(),
  send_quote: ({ details }) => m.history_quote_sent({ amount: formatAed(details.amountFils ?? 0) }),
  arrive: ({ details }) =>
    details.leg === "delivery" ? m.history_arrived_delivery() : m.history_arrived_pickup(),
  assign: ({ details: { leg = "pickup", technicianName: name } }) =>
    name
      ? m.history_assigned({ leg: legLabels[leg](), name })
      : m.history_unassigned({ leg: legLabels[leg]() }),
  edit: ({ details: { edited = [], newLink } }) =>
    [...edited.map((part) => editedLabels[part]()), ...(newLink ? [m.history_new_link()] : [])].join(" · "),
  reschedule: ({ details: { slots = [] } }) =>
    slots
      .map(({ leg, date, time }) =>
        m.history_moved({ leg: legLabels[leg](), day: describeDate(date), time: describeWindow(time) }),
      )
      .join(" · ") || m.history_updated(),
  clear_flag: ({ details }) => {
    const flag = flags.find((known) => known === details.flag);
    return flag ? m.history_flag_cleared({ flag: flagLabels[flag]() }) : "";
  },
};

export function describeEvent(entry: HistoryEntry): string {
  const described = descriptions[entry.event]?.(entry);
  if (described) return described;
  if (entry.from_stage !== entry.to_stage)
    return m.history_status({ status: statusLabels[entry.to_stage]() });
  return entry.note ? m.history_noted() : m.history_updated();
}

const askerLabels = { customer: m.history_asked_by_customer, laundry: m.history_asked_by_laundry };

const expressLabels: Record<SpeedChange, () => string> = {
  added: m.history_express_added,
  dropped: m.history_express_dropped,
  billed: m.history_express_billed,
  waived: m.history_express_waived,
  restored: m.history_express_restored,
};

const sameDayLabels: Record<SpeedChange, () => string> = {
  added: m.same_day_history_added,
  dropped: m.same_day_history_dropped,
  billed: m.same_day_history_billed,
  waived: m.same_day_history_waived,
  restored: m.same_day_history_restored,
};

/** What the event did to the price and why, or blank. */
export function describePrice({ details: { total, express, sameDay, askedBy } }: HistoryEntry): string {
  return [
    total && m.history_total({ from: formatAed(total.fromFils), to: formatAed(total.toFils) }),
    sameDay && sameDayLabels[sameDay](),
    express && expressLabels[express](),
    askedBy && askerLabels[askedBy](),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function describeActor({ actor: { kind, name } }: HistoryEntry): string {
  if (kind === "api_key") return m.history_by_key({ name: name ?? "" });
  return name ?? (kind === "customer" ? m.customer() : m.history_by_system());
}
