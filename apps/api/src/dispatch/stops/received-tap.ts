import type { Tap } from "@hamper/domain/stops/tap";
import type { Caller } from "../../identity/access/caller.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { TapRow } from "./tables.ts";

/** A tap that has reached us: its order is locked, and `at` is when it really happened. */
export type ReceivedTap = { caller: Caller; order: StoredOrder; tap: Tap; at: Date };
export type TapOutcome = Pick<TapRow, "result"> & Partial<Pick<TapRow, "reason" | "eventId" | "version">>;
