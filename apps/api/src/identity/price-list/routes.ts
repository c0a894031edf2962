import { priceSheet } from "@hamper/domain/price-grid/price-sheet";
import type { Api } from "../../platform/http/api.ts";
import { sendCsv } from "../../platform/http/send-csv.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { serveImport } from "../importing/serve-import.ts";
import { priceListOf } from "../partners/price-list.ts";
import { priceImport } from "./import-prices.ts";

export function priceFileRoutes(api: Api, installation: Installation): void {
  const { db } = installation;
  serveImport(api, installation, "POST /api/price-list/import", ({ caller }) => priceImport(db, caller));

  api.handle("GET /api/price-list/export", async ({ caller: { partner } }, reply) => {
    const { columns, rows } = priceSheet(await priceListOf(db, partner.id), partner.settings.services);
    return sendCsv(reply, "prices.csv", columns, [rows]);
  });
}
