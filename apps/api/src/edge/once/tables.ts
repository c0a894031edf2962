import { pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "../../platform/database/columns.ts";

/** The writes of the last day that carried an `Idempotency-Key`. Nothing here can be read without that key. */
export const requestKeys = pgTable("request_keys", {
  /** A fingerprint of the key with its caller. */
  id: text().primaryKey(),
  /** Null before anyone is signed in. It is no reference, which would wait for whoever is changing the settings. */
  partnerId: uuid(),
  requestHash: text().notNull(),
  /** Its server keeps this in the future while it works, and clears it when done. In the past, it was cut off. */
  runningUntil: instant(),
  /** Null until it is done, and again after an erasure. */
  answer: text(),
  createdAt: instant().notNull(),
});
