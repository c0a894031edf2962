import type { Attribution } from "@hamper/domain/attribution/attribution";
import type { Visit } from "@hamper/domain/attribution/visit";
import type { EarlierState } from "@hamper/domain/orders/earlier-state";
import type { FieldChange } from "@hamper/domain/orders/field-changes";
import type { EventDetails, EventName } from "@hamper/domain/orders/history";
import type { Leg } from "@hamper/domain/orders/leg";
import type { Order } from "@hamper/domain/orders/order";
import type { Stage } from "@hamper/domain/orders/stages";
import { unacceptedStages } from "@hamper/domain/orders/stages";
import type { Actor } from "@hamper/domain/people/actor";
import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { customers } from "../../customers/profiles/tables.ts";
import { apiKeys } from "../../identity/api-keys/tables.ts";
import { channels } from "../../identity/channels/tables.ts";
import { partners } from "../../identity/partners/tables.ts";
import { people } from "../../identity/people/tables.ts";
import { givenNumber, instant } from "../../platform/database/columns.ts";
import { literals } from "../../platform/database/literals.ts";
import { belongingColumns } from "./belonging.ts";

/** What a search looks through: the reference, and the order's `searchText`. */
export const searchable = sql`('h-' || "number"::text || ' ' || search_text)`;

/**
 * Unverified alone does not count: it only says that a booking is new.
 * The first half is for the planner, which knows from it that few orders match, and so takes the index.
 */
export const isFlagged = sql`flags <> '[]' and flags - 'unverified' <> '[]'`;

/** A key with no channel has ids of its own, so that two programs which both count from 1 never clash. */
export const externalIdOwner = sql`coalesce(channel_id, api_key_id)`;

export const isAcceptance = sql`from_stage in (${literals(...unacceptedStages)}) and to_stage not in (${literals(...unacceptedStages, "cancelled")})`;

export const orders = pgTable(
  "orders",
  {
    id: uuid().primaryKey().defaultRandom(),
    number: givenNumber(),
    partnerId: uuid()
      .notNull()
      .references(() => partners.id),
    customerId: uuid()
      .notNull()
      .references(() => customers.id),
    ...belongingColumns,
    /** The key through which the order arrived. */
    apiKeyId: uuid().references(() => apiKeys.id),
    channelId: uuid().references(() => channels.id),
    linkToken: text().notNull().unique(),
    version: integer().notNull(),
    stage: text().$type<Stage>().notNull(),
    flow: text().$type<Order["flow"]>().notNull(),
    source: text().$type<Order["source"]>().notNull(),
    attribution: jsonb().$type<Attribution>(),
    /** What the attribution came to. It outlives the click id that may have named it. */
    trafficSource: text(),
    /** Set if the order is the last step of a visit that the funnel counted. */
    visit: jsonb().$type<Visit>(),
    ticket: text().notNull().default(""),
    externalId: text(),
    /** What tells an order that was carried over from the old system's others, so that it is entered once. */
    carryKey: text(),
    /** Shared by the orders that one file brought. */
    importId: uuid(),
    frequency: text().$type<Order["frequency"]>().notNull(),
    priority: text().$type<Order["priority"]>().notNull(),
    flags: jsonb().$type<Order["flags"]>().notNull(),
    verified: boolean().notNull(),
    practice: boolean().notNull().default(false),
    locale: text().$type<Order["locale"]>().notNull().default("en"),
    /** The laundry's own terms that were in force at the booking. */
    termsVersion: integer(),
    contact: jsonb().$type<Order["contact"]>().notNull(),
    address: jsonb().$type<Order["address"]>(),
    deliveryAddress: jsonb().$type<Order["deliveryAddress"]>(),
    zone: jsonb().$type<Order["zone"]>(),
    services: jsonb().$type<Order["services"]>().notNull(),
    quote: jsonb().$type<Order["quote"]>(),
    express: boolean().notNull(),
    expressPercent: smallint().notNull(),
    sameDayPromise: text().$type<Order["sameDayPromise"]>(),
    sameDay: jsonb().$type<Order["sameDay"]>(),
    agreedDelivery: jsonb().$type<Order["agreedDelivery"]>(),
    tipPercent: smallint().notNull(),
    deliveryFeeFils: integer().notNull(),
    freeDeliveryAboveFils: integer(),
    minimumOrderFils: integer().notNull(),
    billed: boolean().notNull(),
    items: jsonb().$type<Order["items"]>().notNull().default([]),
    discount: jsonb().$type<Order["discount"]>(),
    /** The bill, as it was priced. */
    lines: jsonb().$type<Order["lines"]>().notNull(),
    askAboveFils: integer(),
    approvedFils: integer().notNull().default(0),
    refusedFils: integer(),
    paidFils: integer().notNull().default(0),
    creditedFils: integer().notNull().default(0),
    openingFils: integer().notNull().default(0),
    /** Kept for figures that SQL adds up: the estimate or the bill; that less tip and credits; what is overdue. */
    totalFils: integer().notNull(),
    revenueFils: integer().notNull().default(0),
    unpaidFils: integer().notNull().default(0),
    searchText: text().notNull(),
    /** Fingerprints of the booking's `Idempotency-Key`, with its caller, and of its body. */
    requestKey: text(),
    requestHash: text(),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex().on(table.partnerId, table.number),
    index().on(table.partnerId, table.stage, table.number),
    // With the stage, a period's counters read this index alone.
    index("orders_received").on(table.partnerId, table.createdAt, table.number, table.stage),
    index().on(table.partnerId, table.updatedAt),
    index().on(table.customerId),
    index("orders_flagged").on(table.partnerId, table.updatedAt).where(isFlagged),
    index("orders_practice").on(table.partnerId).where(sql`practice`),
    index("orders_unpaid").on(table.partnerId, table.number).where(sql`unpaid_fils > 0`),
    uniqueIndex().on(table.partnerId, table.requestKey).where(sql`request_key is not null`),
    uniqueIndex().on(table.partnerId, table.carryKey).where(sql`carry_key is not null`),
    index().on(table.partnerId, table.importId).where(sql`import_id is not null`),
    index("orders_of_channel").on(table.channelId, table.number).where(sql`channel_id is not null`),
    uniqueIndex("orders_external_id")
      .on(table.partnerId, table.externalId, externalIdOwner)
      .where(sql`external_id is not null`),
    index("orders_search").using("gin", sql`${searchable} gin_trgm_ops`),
  ],
);

/** Every attempt at a pickup or a delivery. An order has one `current` leg of each kind. */
export const legs = pgTable(
  "legs",
  {
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    partnerId: uuid().notNull(),
    kind: text().$type<Leg["kind"]>().notNull(),
    mode: text().$type<Leg["mode"]>().notNull().default("van"),
    attempt: smallint().notNull(),
    carriedOver: boolean().notNull().default(false),
    current: boolean().notNull(),
    handover: text().$type<Leg["handover"]>().notNull(),
    date: date().notNull(),
    /** The working day of a slot after midnight. */
    evening: date(),
    startMinute: smallint().notNull(),
    endMinute: smallint().notNull(),
    hour: smallint().notNull(),
    technicianId: uuid().references(() => people.id),
    assignedAt: instant(),
    startedAt: instant(),
    arrivedAt: instant(),
    finishedAt: instant(),
    outcome: text().$type<Leg["outcome"]>(),
    bagCount: smallint(),
  },
  (table) => [
    primaryKey({ columns: [table.orderId, table.kind, table.attempt] }),
    index().on(table.partnerId, table.date),
    index("legs_open").on(table.partnerId, table.date).where(sql`outcome is null`),
    index().on(table.partnerId, table.finishedAt).where(sql`finished_at is not null`),
    index().on(table.technicianId).where(sql`technician_id is not null`),
  ],
);

/** The history. It is append-only, so it holds nothing personal. */
export const orderEvents = pgTable(
  "order_events",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    partnerId: uuid().notNull(),
    at: instant().notNull(),
    event: text().$type<EventName>().notNull(),
    fromStage: text().$type<Stage>(),
    toStage: text().$type<Stage>().notNull(),
    actorKind: text().$type<Actor["kind"]>().notNull(),
    /** A person or an API key. */
    actorId: uuid(),
    details: jsonb().$type<EventDetails>().notNull(),
    /** Its place in the partner's change feed, given once it has committed and a poller asks. */
    feedPosition: bigint({ mode: "number" }),
  },
  (table) => [
    index().on(table.orderId, table.id),
    index("order_events_acceptances").on(table.partnerId, table.at).where(isAcceptance),
    uniqueIndex().on(table.partnerId, table.feedPosition).where(sql`feed_position is not null`),
    index("order_events_unnumbered").on(table.partnerId, table.id).where(sql`feed_position is null`),
  ],
);

/** What each move that stands had changed. It holds words that people typed, so it is kept where erasure reaches. */
export const orderMoves = pgTable("order_moves", {
  eventId: bigint({ mode: "number" })
    .primaryKey()
    .references(() => orderEvents.id),
  earlier: jsonb().$type<EarlierState>().notNull(),
});

/** The words that came with an event, kept apart so that they can be erased. */
export const orderNotes = pgTable("order_notes", {
  eventId: bigint({ mode: "number" })
    .primaryKey()
    .references(() => orderEvents.id),
  note: text().notNull(),
  changedBy: text().notNull(),
});

/** The fields that an event changed, with their old values, kept apart so that they can be erased. */
export const orderEdits = pgTable(
  "order_edits",
  {
    eventId: bigint({ mode: "number" })
      .primaryKey()
      .references(() => orderEvents.id),
    changes: jsonb().$type<FieldChange[]>().notNull(),
    /** Whose order it was, if this edit changed its phone. That customer may since have been forgotten. */
    earlierCustomerId: uuid(),
  },
  (table) => [index().on(table.earlierCustomerId).where(sql`earlier_customer_id is not null`)],
);
