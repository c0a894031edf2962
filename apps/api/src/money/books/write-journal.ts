import {
  type JournalLine,
  journalOfChannel,
  journalOfEntry,
  journalOfInvoice,
  journalOfOpeningUsed,
} from "@hamper/domain/books/journal-lines";
import { openingUsedFils } from "@hamper/domain/orders/balance";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { Database } from "../../platform/database/database.ts";
import { insertRows } from "../../platform/database/insert-rows.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import type { ChannelEntry } from "../channels/add-channel-entry.ts";
import type { IssuedInvoice } from "../invoices/find-invoices.ts";
import type { EntryRow } from "../payments/add-entry.ts";
import { journalLines } from "./tables.ts";

export function journalInvoice(
  _installation: Installation,
  tx: Database,
  invoice: IssuedInvoice,
): Promise<void> {
  const { id: invoiceId, partnerId, branchId, issuedAt: at } = invoice;
  return write(tx, { partnerId, branchId, at, invoiceId }, journalOfInvoice(invoice));
}

export function journalEntry(_installation: Installation, tx: Database, entry: EntryRow): Promise<void> {
  const { id: paymentId, partnerId, branchId, at } = entry;
  return write(tx, { partnerId, branchId, at, paymentId }, journalOfEntry(entry));
}

export function journalChannelEntry(
  _installation: Installation,
  tx: Database,
  entry: ChannelEntry,
): Promise<void> {
  const { id: channelEntryId, partnerId, branchId, at, commissionFils, receivedFils } = entry;
  const lines = [
    ...journalOfChannel("commission", commissionFils),
    ...journalOfChannel("payouts", receivedFils),
  ];
  return write(tx, { partnerId, branchId, at, channelEntryId }, lines);
}

export async function journalOpeningUsed(
  { now }: Installation,
  tx: Database,
  { before, after, eventId }: RecordedChange,
): Promise<void> {
  const fils = before ? openingUsedFils(after) - openingUsedFils(before) : 0;
  const { partnerId, branchId } = after;
  if (fils !== 0) await write(tx, { partnerId, branchId, at: now(), eventId }, journalOfOpeningUsed(fils));
}

type Source = Omit<typeof journalLines.$inferInsert, keyof JournalLine>;

async function write(tx: Database, source: Source, lines: JournalLine[]): Promise<void> {
  await insertRows(
    tx,
    journalLines,
    lines.map((line) => ({ ...source, ...line })),
  );
  await announce(tx, { partnerId: source.partnerId, topic: "books" });
}
