import type { Area } from "@hamper/domain/areas/area";
import type { Emirate } from "@hamper/domain/areas/emirates";
import type { PriceListItem } from "@hamper/domain/billing/price-list";
import type { Settings } from "@hamper/domain/partners/settings";
import { bigint, boolean, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { bytes, instant } from "../../platform/database/columns.ts";

/** Read on every request, so whatever is large has a table of its own. */
export const partners = pgTable("partners", {
  id: uuid().primaryKey().defaultRandom(),
  /** Partner 1 is the default. */
  number: integer().notNull().unique(),
  slug: text().notNull().unique(),
  /** Whole, so that a release's defaults never change a laundry that exists. */
  settings: jsonb().$type<Settings>().notNull(),
  logoId: uuid(),
  /** Some area is switched off. Until then a booking has no need to read the list. */
  areasNarrowed: boolean().notNull().default(false),
  /** The version of its own terms that is in force. */
  termsVersion: integer(),
  createdAt: instant().notNull(),
});

/** A counter, a plant or both. Every order, payment and document belongs to one. */
export const branches = pgTable(
  "branches",
  {
    id: uuid().primaryKey().defaultRandom(),
    partnerId: uuid()
      .notNull()
      .references(() => partners.id),
    /** Both are blank where they are the laundry's own. */
    name: text().notNull().default(""),
    address: text().notNull().default(""),
    emirate: text().$type<Emirate>(),
    counter: boolean().notNull().default(false),
    plant: boolean().notNull().default(true),
  },
  (table) => [index().on(table.partnerId)],
);

export const areaLists = pgTable("area_lists", {
  partnerId: uuid()
    .primaryKey()
    .references(() => partners.id),
  areas: jsonb().$type<Area[]>().notNull(),
});

export const priceLists = pgTable("price_lists", {
  partnerId: uuid()
    .primaryKey()
    .references(() => partners.id),
  entries: jsonb().$type<PriceListItem[]>().notNull(),
});

export const logos = pgTable("logos", {
  /** New with each upload, so that browsers can keep a logo for good. */
  id: uuid().primaryKey().defaultRandom(),
  partnerId: uuid()
    .notNull()
    .unique()
    .references(() => partners.id),
  mediaType: text().notNull(),
  image: bytes().notNull(),
});

/** The home page's photo, and the last few that it might go back to. */
export const photos = pgTable(
  "photos",
  {
    id: uuid().primaryKey().defaultRandom(),
    /** The order in which they were uploaded. */
    number: bigint({ mode: "number" }).generatedByDefaultAsIdentity(),
    partnerId: uuid()
      .notNull()
      .references(() => partners.id),
    mediaType: text().notNull(),
    image: bytes().notNull(),
  },
  (table) => [index().on(table.partnerId, table.number)],
);
