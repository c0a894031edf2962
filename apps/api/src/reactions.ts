import { collectAfterChange } from "../cards/collect-payment.ts";
import { forgetEarlierNumber } from "../customers/forget-earlier-number.ts";
import type { Database } from "../database/database.ts";
import { markChangeUnscored } from "../gamification/mark-unscored.ts";
import type { Installation } from "../installation.ts";
import { messageOfChange } from "../messages/message-of-change.ts";
import { notifyOfChange } from "../notifications/notify-of-change.ts";
import { recountAfterChange } from "../overview/stale-days.ts";
import { forgetOutdatedPlan } from "../planner/planned-stops.ts";
import { followSeries } from "../series/follow-series.ts";
import { emitOrderChange } from "../webhooks/emit-event.ts";
import type { RecordedChange } from "./record-change.ts";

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
