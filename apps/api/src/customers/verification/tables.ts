import type { CodeChannel } from "@hamper/domain/customers/verification";
import type { Problem } from "@hamper/domain/messages/problems";
import type { Locale } from "@hamper/messages/runtime";
import { boolean, index, pgTable, primaryKey, smallint, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "../../platform/database/columns.ts";

/** The latest one-time code sent to a phone. */
export const codes = pgTable(
  "codes",
  {
    /** Given to whoever asked, to follow the code by. */
    id: uuid().notNull().defaultRandom(),
    partnerId: uuid().notNull(),
    phone: text().notNull(),
    purpose: text().$type<"booking" | "log_in">().notNull(),
    codeHash: text().notNull(),
    channel: text().$type<CodeChannel>().notNull(),
    locale: text().$type<Locale>().notNull().default("en"),
    /** Names the latest text in Twilio's reports. A fall-back to SMS is another text. */
    sendId: uuid().notNull().defaultRandom(),
    /** Null until Twilio reports on that text. */
    outcome: text("fate").$type<"delivered" | Problem>(),
    guesses: smallint().notNull(),
    /** The first request in a run of resends. A booking's lead time is judged as of then. */
    askedAt: instant().notNull(),
    sentAt: instant().notNull(),
    /** When it was swapped for a token. It stays, so that a check whose answer was lost can be repeated. */
    usedAt: instant(),
  },
  (table) => [
    primaryKey({ columns: [table.partnerId, table.phone, table.purpose] }),
    index().on(table.id),
    index().on(table.sendId),
  ],
);

/** Leave to make one booking with one phone. */
export const verificationTokens = pgTable("verification_tokens", {
  tokenHash: text().primaryKey(),
  partnerId: uuid().notNull(),
  phone: text().notNull(),
  /** False when the code was only shown on screen, or could not be sent. */
  verified: boolean().notNull(),
  askedAt: instant().notNull(),
  expiresAt: instant().notNull(),
});
