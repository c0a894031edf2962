import type { Reason } from "@hamper/domain/messages/message-status";
import type { LinkPurpose } from "@hamper/domain/people/access-link";
import { index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "../../platform/database/columns.ts";
import { partners } from "../partners/tables.ts";
import { people } from "../people/tables.ts";

export type EmailProblem = { reason: Reason; code: string | null; retrying: boolean };

export const signIns = pgTable(
  "sign_ins",
  {
    tokenHash: text().primaryKey(),
    personId: uuid()
      .notNull()
      .references(() => people.id),
    expiresAt: instant().notNull(),
    /** When its technician was deactivated. From then it only hands in the taps that were made before. */
    leftAt: instant(),
  },
  (table) => [index().on(table.personId)],
);

/** Links that let someone in once. */
export const accessLinks = pgTable("access_links", {
  tokenHash: text().primaryKey(),
  purpose: text().$type<LinkPurpose>().notNull(),
  partnerId: uuid()
    .notNull()
    .references(() => partners.id),
  /** A set-up link has nobody yet. */
  personId: uuid().references(() => people.id),
  /** The colleague who made the link, if one did. */
  issuerId: uuid().references(() => people.id),
  /** Why its email has not gone, if it has not. */
  emailProblem: jsonb().$type<EmailProblem>(),
  expiresAt: instant().notNull(),
});
