import type { Service } from "@hamper/domain/status/services";
import type { Trouble } from "@hamper/domain/status/troubles";
import { boolean, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "../../platform/database/columns.ts";
import { partners } from "../partners/tables.ts";

/** How each service last served one laundry. */
export const serviceReports = pgTable(
  "service_reports",
  {
    partnerId: uuid()
      .notNull()
      .references(() => partners.id),
    service: text().$type<Service>().notNull(),
    failing: boolean().notNull(),
    succeededAt: instant(),
    failedAt: instant(),
    trouble: text().$type<Trouble>(),
    /** The provider's own code. Its words are never kept, because they can quote a recipient or a key. */
    code: text(),
    notifiedAt: instant(),
  },
  (table) => [primaryKey({ columns: [table.partnerId, table.service] })],
);
