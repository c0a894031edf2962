import * as v from "valibot";
import { pageSchema } from "../answer.ts";
import { EntryQuery, JournalEntry, JournalFilter } from "../books/journal.ts";
import { TrialBalanceQuery } from "../books/trial-balance.ts";
import { CashUp, Sales, SalesQuery } from "../reports/reports.ts";
import { CalendarDate } from "../time/calendar-date.ts";
import type { Routes } from "./route.ts";

const Day = v.object({ date: CalendarDate });

export const reportRoutes = {
  "GET /api/reports/cash-up": { access: "money", query: Day, data: v.array(CashUp) },
  "GET /api/reports/cash-up.csv": { access: "money", query: Day, file: "text/csv" },
  "GET /api/reports/sales": { access: "money", query: SalesQuery, data: Sales },
  "GET /api/reports/sales.csv": { access: "money", query: SalesQuery, file: "text/csv" },
  "GET /api/reports/journal": { access: "money", query: EntryQuery, answer: pageSchema(JournalEntry) },
  "GET /api/reports/journal.csv": { access: "money", query: JournalFilter, file: "text/csv" },
  "GET /api/reports/trial-balance.csv": { access: "money", query: TrialBalanceQuery, file: "text/csv" },
} satisfies Routes;
