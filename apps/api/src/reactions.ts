import { messageOfChange } from "./care/messages/message-of-change.ts";
import { notifyOfChange } from "./care/notifications/notify-of-change.ts";
import { forgetOutdatedPlan } from "./dispatch/planner/planned-stops.ts";
import { emitOrderChange } from "./edge/webhooks/emit-event.ts";
import { markChangeUnscored } from "./insight/gamification/mark-unscored.ts";
import { recountAfterChange } from "./insight/overview/stale-days.ts";
import { collectAfterChange } from "./money/cards/collect-payment.ts";
import { forgetEarlierNumber } from "./orders/customer-orders/forget-earlier-number.ts";
import type { RecordedChange } from "./orders/life-cycle/record-change.ts";
import { followSeries } from "./orders/series/follow-series.ts";
import type { Database } from "./platform/database/database.ts";
import type { Installation } from "./platform/installation/installation.ts";

type Consequence = (installation: Installation, tx: Database, change: RecordedChange) => Promise<void>;

/** What other features do when an order is booked or changed. Each commits with the change, or not at all. */
export const consequences: Consequence[] = [
  notifyOfChange,
  emitOrderChange,
  messageOfChange,
  markChangeUnscored,
  recountAfterChange,
  forgetOutdatedPlan,
  followSeries,
  collectAfterChange,
  forgetEarlierNumber,
];
