import { toAed } from "@hamper/domain/money/fils";
import type { CashUp } from "@hamper/domain/reports/reports";
import type { Api } from "../../platform/http/api.ts";
import { type Columns, sendCsv } from "../../platform/http/send-csv.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { cashUp } from "./cash-up.ts";
import { salesBatches, salesColumns, salesTotals } from "./sales.ts";

const cashUpColumns: Columns<CashUp> = {
  Name: (person) => person.name,
  "Cash (AED)": (person) => toAed(person.cashFils),
  "Card terminal (AED)": (person) => toAed(person.cardTerminalFils),
  Orders: (person) => [...new Set(person.takings.map(({ reference }) => reference))].join("; "),
};

export function reportRoutes(api: Api, { db }: Installation): void {
  api.handle("GET /api/reports/cash-up", ({ caller, query }) => cashUp(db, caller.partner.id, query.date));

  api.handle("GET /api/reports/cash-up.csv", async ({ caller, query }, reply) =>
    sendCsv(reply, `cash-up-${query.date}.csv`, cashUpColumns, [
      await cashUp(db, caller.partner.id, query.date),
    ]),
  );

  api.handle("GET /api/reports/sales", ({ caller, query }) => salesTotals(db, caller.partner.id, query));

  api.handle("GET /api/reports/sales.csv", ({ caller, query }, reply) =>
    sendCsv(
      reply,
      `sales-${query.from}-${query.to}.csv`,
      salesColumns,
      salesBatches(db, caller.partner.id, query),
    ),
  );
}
