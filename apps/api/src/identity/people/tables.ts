import type { Role } from "@hamper/domain/people/roles";
import type { Locale } from "@hamper/messages/runtime";
import { sql } from "drizzle-orm";
import { boolean, index, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { instant } from "../../platform/database/columns.ts";
import { partners } from "../partners/tables.ts";

/** Staff and technicians. They are deactivated, never deleted. */
export const people = pgTable(
  "people",
  {
    id: uuid().primaryKey().defaultRandom(),
    partnerId: uuid()
      .notNull()
      .references(() => partners.id),
    role: text().$type<Role>().notNull(),
    firstName: text().notNull(),
    lastName: text().notNull(),
    /** Lower case, and unique across partners, because signing in names no partner. */
    email: text().unique(),
    phone: text(),
    /** Null for a technician, and until an invitation is accepted. */
    passwordHash: text(),
    active: boolean().notNull().default(true),
    primaryContact: boolean().notNull().default(false),
    emailNotifications: boolean().notNull().default(false),
    /** The language in which they last opened the dashboard, and so that of their emails. */
    locale: text().$type<Locale>().notNull().default("en"),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.partnerId),
    uniqueIndex("people_primary_contact").on(table.partnerId).where(sql`primary_contact`),
    uniqueIndex("people_technician_phone").on(table.partnerId, table.phone).where(sql`role = 'technician'`),
  ],
);

export type Person = typeof people.$inferSelect;

/** A user who has accepted their invitation, and has not been deactivated. */
export const isJoinedUser = sql`(${people.active} and ${people.passwordHash} is not null)`;

/** Such a user, or an active technician, who needs no invitation. */
export const isAtWork = sql`(${isJoinedUser} or (${people.active} and ${people.role} = 'technician'))`;
