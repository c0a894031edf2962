import * as v from "valibot";
import { pageSchema } from "../answer.ts";
import { JournalQuery, JournalRow } from "../books/journal.ts";
import { TrialBalance, TrialBalanceQuery } from "../books/trial-balance.ts";
import { InvoiceQuery, InvoiceSummary, InvoiceView } from "../invoices/invoice-view.ts";
import type { Routes } from "./route.ts";

const InvoiceParams = v.object({ number: v.string() });

export const bookRoutes = {
  "GET /api/invoices": {
    access: "books",
    scope: "invoices:read",
    forChannels: true,
    query: InvoiceQuery,
    answer: pageSchema(InvoiceSummary),
    reference: {
      section: "Money",
      id: "listInvoices",
      summary: "List invoices, receipts and credit notes",
      description:
        "Newest first. A credit note's amounts are negative, so the rows add up to sales. Follow nextCursor until it is null before you add them. A channel's key gets only the documents of its own orders.",
    },
  },
  "GET /api/invoices/:number": {
    access: "books",
    scope: "invoices:read",
    forChannels: true,
    params: InvoiceParams,
    data: InvoiceView,
    reference: {
      section: "Money",
      id: "getInvoice",
      summary: "Read a document",
      description: "As it was issued. A credit note's amounts are negative, in its lines too.",
    },
  },
  "GET /api/invoices/:number.pdf": {
    access: "books",
    scope: "invoices:read",
    forChannels: true,
    params: InvoiceParams,
    file: "application/pdf",
    reference: {
      section: "Money",
      id: "getInvoicePdf",
      summary: "Download a document as a PDF",
      description:
        "A4, in English and Arabic. PDFs are made one at a time, so ask for them in turn: a crowd gets 429.",
    },
  },
  "GET /api/journal": {
    access: "books",
    scope: "journal:read",
    query: JournalQuery,
    answer: pageSchema(JournalRow),
    reference: {
      section: "Money",
      id: "listJournal",
      summary: "List the journal's lines",
      description:
        "Newest entry first. A page holds whole entries, so its debits equal its credits, and it may be short of its limit. Follow nextCursor until it is null.",
    },
  },
  "GET /api/trial-balance": {
    access: "books",
    scope: "journal:read",
    query: TrialBalanceQuery,
    data: TrialBalance,
    reference: {
      section: "Money",
      id: "getTrialBalance",
      summary: "Add up each account",
      description: "The journal's sums for a period, with no paging.",
    },
  },
} satisfies Routes;
