import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { storefront } from "../storefront.ts";

/** A laundry that is not registered for VAT charges none, and must not say that it does. */
export function VatNote(): ReactNode {
  return storefront.chargesVat && m.booking_vat_note();
}
