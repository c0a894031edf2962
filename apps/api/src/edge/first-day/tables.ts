import type { SetUpStep } from "@hamper/domain/overview/checklist";
import { pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { partners } from "../../identity/partners/tables.ts";

export const finishedSteps = pgTable(
  "finished_steps",
  {
    partnerId: uuid()
      .notNull()
      .references(() => partners.id),
    step: text().$type<SetUpStep>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.partnerId, table.step] })],
);
