import { success, successSchema } from "@hamper/domain/answer";
import { toAed } from "@hamper/domain/money/fils";
import { CashUp, Period, Sales } from "@hamper/domain/reports/reports";
import { CalendarDate } from "@hamper/domain/time/calendar-date";
import * as v from "valibot";
import type { Api } from "../../platform/http/api.ts";
import { type Columns, sendCsv } from "../../platform/http/send-csv.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { cashUp } from "./cash-up.ts";
import { salesBatches, salesColumns, salesTotals } from "./sales.ts";

const Day = v.object({ date: CalendarDate });

const cashUpColumns: Columns<CashUp> = {
  Name: (person) => person.name,
  "Cash (AED)": (person) => toAed(person.cashFils),
  "Card terminal (AED)": (person) => toAed(person.cardTerminalFils),
  Orders: (person) => [...new Set(person.takings.map(({ reference }) => reference))].join("; "),
};

export function reportRoutes(api: Api, { db }: Installation): void {
  const config = { access: "money" } as const;

  api.get(
    "/api/reports/cash-up",
    { config, schema: { querystring: Day, response: { 200: successSchema(v.array(CashUp)) } } },
    async ({ caller, query }) => success(await cashUp(db, caller.partner.id, query.date)),
  );

  api.get(
    "/api/reports/cash-up.csv",
    { config, schema: { querystring: Day } },
    async ({ caller, query }, reply) =>
      sendCsv(reply, `cash-up-${query.date}.csv`, cashUpColumns, [
        await cashUp(db, caller.partner.id, query.date),
      ]),
  );

  api.get(
    "/api/reports/sales",
    { config, schema: { querystring: Period, response: { 200: successSchema(Sales) } } },
    async ({ caller, query }) => success(await salesTotals(db, caller.partner.id, query)),
  );

  api.get("/api/reports/sales.csv", { config, schema: { querystring: Period } }, ({ caller, query }, reply) =>
    sendCsv(
      reply,
      `sales-${query.from}-${query.to}.csv`,
      salesColumns,
      salesBatches(db, caller.partner.id, query),
    ),
  );
}
