import { customType, type PgTimestampBuilderInitial, timestamp } from "drizzle-orm/pg-core";

/** A moment from the application's clock. No column defaults to SQL's `now()`. */
export function instant(): PgTimestampBuilderInitial<""> {
  return timestamp({ withTimezone: true, precision: 3 });
}

/** PGlite returns a plain `Uint8Array` where PostgreSQL's driver returns a `Buffer`. */
export const bytes = customType<{ data: Buffer; driverData: Uint8Array }>({
  dataType: () => "bytea",
  fromDriver: (stored) => Buffer.from(stored),
});
