import { type HasDefault, type NotNull, sql } from "drizzle-orm";
import {
  bigint,
  customType,
  type PgBigInt53BuilderInitial,
  type PgTimestampBuilderInitial,
  timestamp,
} from "drizzle-orm/pg-core";

/** A moment from the application's clock. No column defaults to SQL's `now()`. */
export function instant(): PgTimestampBuilderInitial<""> {
  return timestamp({ withTimezone: true, precision: 3 });
}

/** Left out of an insert, it is filled by the table's `give_number` trigger, from a sequence of the row's partner. */
export function givenNumber(): HasDefault<NotNull<PgBigInt53BuilderInitial<"">>> {
  return bigint({ mode: "number" })
    .notNull()
    .$defaultFn(() => sql`default`);
}

/** PGlite returns a plain `Uint8Array` where PostgreSQL's driver returns a `Buffer`. */
export const bytes = customType<{ data: Buffer; driverData: Uint8Array }>({
  dataType: () => "bytea",
  fromDriver: (stored) => Buffer.from(stored),
});
