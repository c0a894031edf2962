import { type PgTimestampBuilderInitial, timestamp } from "drizzle-orm/pg-core";

/** A moment from the application's clock. No column defaults to SQL's `now()`. */
export function instant(): PgTimestampBuilderInitial<""> {
  return timestamp({ withTimezone: true, precision: 3 });
}
