import type { OrderChange } from "@hamper/domain/orders/listing";
import { sql } from "drizzle-orm";
import type { Database } from "../database/database.ts";
import { prepared } from "../database/prepared.ts";

export const liveChannel = "hamper_live";

/** Says that something changed. `topic` is the first part of the query keys that are stale, and an order narrows those. */
export type Announcement = { partnerId: string; topic: string } & Partial<OrderChange>;

const send = prepared((db) =>
  db.select({ sent: sql`true` }).from(sql`pg_notify(${liveChannel}, ${sql.placeholder("payload")})`),
);

/** Tells every server, once the transaction commits, and so every open screen. */
export async function announce(db: Database, announcement: Announcement): Promise<void> {
  await send(db, { payload: JSON.stringify(announcement) });
}
