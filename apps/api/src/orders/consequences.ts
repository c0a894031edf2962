import type { Database } from "../database/database.ts";
import type { Installation } from "../installation.ts";
import { notifyOfChange } from "../notifications/notify-of-change.ts";
import type { RecordedChange } from "./record-change.ts";

type Consequence = (installation: Installation, tx: Database, change: RecordedChange) => Promise<void>;

/** What other features do when an order is booked or changed. Each commits with the change, or not at all. */
export const consequences: Consequence[] = [notifyOfChange];
