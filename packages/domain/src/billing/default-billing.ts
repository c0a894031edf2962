import type { BillingSettings } from "./billing-settings.ts";
import type { PriceListItem } from "./price-list.ts";

export const defaultBilling: BillingSettings = {
  trn: "",
  legalName: "",
  legalNameAr: "",
  invoiceAddress: "",
};

export const defaultPriceList: PriceListItem[] = [
  item("clean-iron", "Shirt", "قميص", 10),
  item("clean-iron", "Trousers", "بنطال", 12),
  item("clean-iron", "Kandura", "كندورة", 14),
  item("clean-iron", "Ghutra", "غترة", 8),
  item("clean-iron", "Abaya", "عباية", 18),
  item("clean-iron", "Sheila", "شيلة", 8),
  item("clean-iron", "Dress", "فستان", 22),
  item("clean-iron", "Jacket", "سترة", 24),
  item("clean-iron", "Suit", "بدلة", 35),
  item("duvets-bulky", "Blanket", "بطانية", 25),
  item("duvets-bulky", "Duvet", "لحاف", 35),
];

function item(serviceId: string, name: string, nameAr: string, aed: number): PriceListItem {
  const plain = { category: "", categoryAr: "", unit: "piece" } as const;
  return { id: name.toLowerCase(), serviceId, name, nameAr, priceFils: aed * 100, ...plain };
}
