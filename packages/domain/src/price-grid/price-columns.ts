import { m } from "@hamper/messages";
import type { Service } from "../catalogue/service.ts";
import { guesserFor, type ImportColumn, type ImportColumns, withVat } from "../importing/columns.ts";
import { nameIn } from "../language/name-in.ts";
import { priceColumn, serviceOf } from "./cells.ts";
import { type PriceRow, pricesOf } from "./price-row.ts";

export type NamedService = Pick<Service, "id" | "name" | "nameAr">;

const things = ["garment", "item", "article", "product"];
const inArabic = (words: string[]): string[] =>
  words.flatMap((word) => [`arabic ${word}`, `${word} arabic`, `${word} in arabic`, `${word} ar`]);

const headings = {
  name: [
    ...things.flatMap((thing) => [thing, `${thing}s`, `${thing} name`, `${thing} description`]),
    ...["name", "english name", "name en", "name in english", "english", "description", "particulars"],
    ...["القطعة", "اسم القطعة", "الصنف", "اسم الصنف", "البند", "البيان", "الاسم", "الاسم بالإنجليزية"],
  ],
  nameAr: [...inArabic(["name", ...things, "item name"]), "arabic", "الاسم بالعربية", "الاسم العربي", "عربي"],
  category: ["category", "categories", "group", "section", "الفئة", "التصنيف", "القسم", "المجموعة"],
  categoryAr: [...inArabic(["category"]), "الفئة بالعربية"],
  unit: ["unit", "units", "uom", "per", "unit of measure", "price per", "الوحدة"],
  service: ["service", "service name", "service type", "service id", "process", "الخدمة", "نوع الخدمة"],
  price: [
    "price",
    "rate",
    "unit price",
    "amount",
    "aed",
    "price aed",
    "charge",
    "السعر",
    "المبلغ",
    ...withVat("price"),
  ],
};

/** What a price list's file or a pasted block may have: a column for each service, or one that names it. */
export function priceColumns(services: NamedService[]): ImportColumns {
  const prices = serviceColumns(services);
  return {
    columns: [
      { key: "name", label: m.grid_garment(), headings: headings.name },
      ...prices,
      { key: "unit", label: m.grid_unit(), headings: headings.unit },
      { key: "nameAr", label: m.grid_name_ar(), headings: headings.nameAr },
      { key: "category", label: m.grid_category(), headings: headings.category },
      { key: "categoryAr", label: m.grid_category_ar(), headings: headings.categoryAr },
      { key: "service", label: m.service(), headings: headings.service },
      { key: "price", label: m.grid_price(), headings: headings.price, isMoney: true },
    ],
    needs: [
      ["name", "nameAr"],
      ["price", ...prices.map(({ key }) => key)],
    ],
  };
}

export function isPriceKey(key: string): boolean {
  return key === "price" || serviceOf(key) !== undefined;
}

/** Those priced by weight come last, since few garments are. So that no price is hidden, so does a service that is gone. */
export function servicesAcross(services: Service[], rows: PriceRow[] = []): NamedService[] {
  const gone = new Set(rows.flatMap((row) => pricesOf(row).map(([id]) => id)));
  for (const { id } of services) gone.delete(id);
  return [
    ...services.filter(({ byWeight }) => !byWeight),
    ...services.filter(({ byWeight }) => byWeight),
    ...[...gone].map((id) => ({ id, name: id, nameAr: "" })),
  ];
}

/** The id of the service that a cell names, by the rule that finds its column. */
export function serviceFinder(services: NamedService[]): (name: string) => string | undefined {
  const guess = guesserFor(serviceColumns(services));
  return (name) => serviceOf(guess([name])[0] ?? "");
}

function serviceColumns(services: NamedService[]): ImportColumn[] {
  return services.map((service) => ({
    key: priceColumn(service.id),
    label: nameIn(service),
    isMoney: true,
    headings: [service.id, service.name, service.nameAr].flatMap((name) =>
      name ? [name, `${name} price`, `${name} aed`] : [],
    ),
  }));
}
