import { toAed } from "@hamper/domain/money/fils";
import type { CashUp } from "@hamper/domain/reports/reports";
import type { OpenPeriod } from "@hamper/domain/time/period";
import { sortEntries } from "../../money/books/sort-entries.ts";
import { trialBalance } from "../../money/books/trial-balance.ts";
import { channelsOf } from "../../money/channels/channels-of.ts";
import type { Api } from "../../platform/http/api.ts";
import { type Columns, sendCsv } from "../../platform/http/send-csv.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { journalBatches, journalColumns, trialBalanceColumns } from "./books-csv.ts";
import { cashUp } from "./cash-up.ts";
import { channelBatches, channelColumns } from "./channels-csv.ts";
import { salesBatches, salesColumns, salesTotals } from "./sales.ts";

const cashUpColumns: Columns<CashUp> = {
  Name: (person) => person.name,
  "Cash (AED)": (person) => toAed(person.cashFils),
  "Card terminal (AED)": (person) => toAed(person.cardTerminalFils),
  Orders: (person) => [...new Set(person.takings.flatMap(({ reference }) => reference ?? []))].join("; "),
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
    sendCsv(reply, fileName("sales", query), salesColumns, salesBatches(db, caller.partner.id, query)),
  );

  api.handle("GET /api/reports/channels.csv", async ({ caller, query }, reply) => {
    const batches = channelBatches(
      db,
      caller.partner.id,
      await channelsOf(db, caller, query.channelId),
      query,
    );
    return sendCsv(reply, fileName("channels", query), channelColumns, batches);
  });

  api.handle("GET /api/reports/journal", ({ caller, query }) => sortEntries(db, caller.partner.id, query));

  api.handle("GET /api/reports/journal.csv", ({ caller, query }, reply) =>
    sendCsv(reply, fileName("journal", query), journalColumns, journalBatches(db, caller.partner.id, query)),
  );

  api.handle("GET /api/reports/trial-balance.csv", async ({ caller, query }, reply) =>
    sendCsv(reply, fileName("trial-balance", query), trialBalanceColumns, [
      await trialBalance(db, caller.partner.id, query),
    ]),
  );
}

function fileName(report: string, { from, to }: OpenPeriod): string {
  return `${[report, from, to].filter(Boolean).join("-")}.csv`;
}
