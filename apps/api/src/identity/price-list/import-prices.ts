import type { RowOutcome } from "@hamper/domain/importing/outcome";
import { columnWarnings } from "@hamper/domain/price-grid/column-warnings";
import { importPrices } from "@hamper/domain/price-grid/import-prices";
import { priceColumns } from "@hamper/domain/price-grid/price-columns";
import { checkPriceCount, priceLineReader } from "@hamper/domain/price-grid/read-price-line";
import { fileLines } from "@hamper/domain/price-grid/sheet-categories";
import type { Result } from "@hamper/domain/routes/call";
import type { Database } from "../../platform/database/database.ts";
import type { Caller } from "../access/caller.ts";
import { type ImportKind, readRows } from "../importing/import-kind.ts";
import { lockSettings } from "../partners/change-settings.ts";
import { changePriceList, priceListOf } from "../partners/price-list.ts";

type Undo = Pick<Result<"POST /api/price-list/import">, "undo">;

/** The whole list is one row, so every accepted line is saved at once. */
export function priceImport(db: Database, { partner }: Caller): ImportKind<Undo> {
  const { services } = partner.settings;
  return {
    ...priceColumns(services),
    warn: columnWarnings,
    async run({ rows, keys }, { preview }): Promise<Undo & { outcomes: RowOutcome[] }> {
      checkPriceCount(rows, keys);
      const { values: lines, refused } = await readRows(
        fileLines(rows, keys),
        priceLineReader(services, keys),
      );
      if (preview) {
        const { outcomes } = importPrices(await priceListOf(db, partner.id), lines, services);
        return { outcomes: [...refused, ...outcomes], undo: null };
      }
      return db.transaction(async (tx) => {
        await lockSettings(tx, partner.id);
        const before = await priceListOf(tx, partner.id);
        const { priceList, outcomes } = importPrices(before, lines, services);
        const after = priceList !== before && (await changePriceList(tx, partner.id, () => priceList));
        return {
          outcomes: [...refused, ...outcomes],
          undo: after ? { priceList: before, was: { priceList: after } } : null,
        };
      });
    },
  };
}
