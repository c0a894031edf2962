import type { Service } from "@hamper/domain/catalogue/service";
import { nameIn } from "@hamper/domain/language/name-in";
import { type ColumnKey, priceColumn } from "@hamper/domain/price-grid/cells";
import { servicesAcross } from "@hamper/domain/price-grid/price-columns";
import type { PriceRow } from "@hamper/domain/price-grid/price-row";
import { m } from "@hamper/messages";
import { getLocale } from "@hamper/messages/runtime";

export type GridColumn = {
  key: ColumnKey;
  label: string;
  widthRem: number;
  serviceId?: string;
  isHidden?: boolean;
};

/** The garment's name in the reader's language, its prices, and then its other details. */
export function gridColumns(services: Service[], rows: PriceRow[]): GridColumn[] {
  const isArabic = getLocale() === "ar";
  return [
    { key: isArabic ? "nameAr" : "name", label: m.grid_garment(), widthRem: 12 },
    ...servicesAcross(services, rows).map((service) => ({
      key: priceColumn(service.id),
      label: nameIn(service),
      widthRem: 6.5,
      serviceId: service.id,
      isHidden: services.find(({ id }) => id === service.id)?.hidden,
    })),
    { key: "unit", label: m.grid_unit(), widthRem: 5 },
    isArabic
      ? { key: "name", label: m.grid_name_en(), widthRem: 10 }
      : { key: "nameAr", label: m.grid_name_ar(), widthRem: 9 },
    { key: "category", label: m.grid_category(), widthRem: 11 },
  ];
}
