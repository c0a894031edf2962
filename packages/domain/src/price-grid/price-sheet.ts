import { m } from "@hamper/messages";
import type { PriceListItem } from "../billing/price-list.ts";
import type { Service } from "../catalogue/service.ts";
import { nameIn } from "../language/name-in.ts";
import { cellText } from "./cells.ts";
import { serviceFinder, servicesAcross } from "./price-columns.ts";
import { type PriceRow, rowsOf } from "./price-row.ts";

type PriceSheet = { columns: Record<string, (row: PriceRow) => string | number>; rows: PriceRow[] };

/** The list in the grid's shape, for a file that imports back with no change. */
export function priceSheet(priceList: PriceListItem[], services: Service[]): PriceSheet {
  const rows = rowsOf(priceList);
  const across = servicesAcross(services, rows);
  const findService = serviceFinder(across);
  const prices = across.map((service) => [
    // Of two services with one name, the second goes by its id.
    findService(nameIn(service)) === service.id ? nameIn(service) : service.id,
    ({ prices }: PriceRow) => (prices[service.id] ? Number(prices[service.id]) || m.grid_free() : ""),
  ]);
  return {
    columns: {
      [m.grid_garment()]: (row: PriceRow) => row.name,
      ...Object.fromEntries(prices),
      [m.grid_unit()]: (row: PriceRow) => cellText(row, "unit"),
      [m.grid_name_ar()]: (row: PriceRow) => row.nameAr,
      [m.grid_category()]: (row: PriceRow) => row.category,
      [m.grid_category_ar()]: (row: PriceRow) => row.categoryAr,
    },
    // Below a category, a blank one could be read as more of the same.
    rows: [...rows.filter((row) => !row.category), ...rows.filter((row) => row.category)],
  };
}
