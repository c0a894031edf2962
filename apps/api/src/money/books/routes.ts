import { success } from "@hamper/domain/answer";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { pageOf } from "../../platform/database/paging.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { findInvoice } from "../invoices/find-invoice.ts";
import { invoiceView } from "../invoices/invoice-view.ts";
import { listInvoices } from "../invoices/list-invoices.ts";
import { journalRows } from "./journal-rows.ts";
import { listEntries } from "./list-entries.ts";
import { owed } from "./owed.ts";
import { trialBalance } from "./trial-balance.ts";

export function bookRoutes(api: Api, { db, now }: Installation): void {
  api.handle("GET /api/invoices", async ({ caller, query }) => {
    const found = await listInvoices(db, caller, { ...query, limit: query.limit + 1 }, "desc");
    const rows = found.map((invoice) => ({ ...invoice, cursor: invoice.id }));
    return pageOf(rows, query, invoiceView);
  });

  api.handle("GET /api/invoices/:number", async ({ caller, params }) =>
    invoiceView(await findInvoice(db, caller, params.number)),
  );

  api.handle("GET /api/journal", async ({ caller, query }) => {
    const { entries, nextCursor } = await listEntries(db, caller.partner.id, query, "desc");
    return { ...success(journalRows(entries, query.account)), nextCursor: nextCursor?.toString() ?? null };
  });

  api.handle("GET /api/trial-balance", async ({ caller: { partner }, query }) => {
    const hasEnded = query.to !== undefined && query.to < dubaiDate(now());
    return {
      accounts: await trialBalance(db, partner.id, query),
      owed: hasEnded ? null : await owed(db, partner.id),
    };
  });
}
