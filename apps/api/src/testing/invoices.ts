import { invoiceFor } from "@hamper/domain/invoices/invoice-for";
import { extractText } from "unpdf";

const settings = {
  name: "Marina Laundry",
  legalName: "Marina Laundry LLC",
  legalNameAr: "مغسلة المارينا ذ.م.م",
  invoiceAddress: "Shop 4, Marina Gate 2, Dubai Marina, Dubai",
  trn: "100123456700003",
};

export function itemLine(name, nameAr, quantity, unitPriceFils, more = {}) {
  const amountFils = quantity * unitPriceFils;
  return {
    kind: "item",
    id: "item",
    name,
    nameAr,
    quantity,
    grams: null,
    unitPriceFils,
    amountFils,
    ...more,
  };
}

/** A document of one order as it would be issued, with no database. */
export function issuedInvoice(lines, { supplier, ...changes } = {}) {
  const heading = { company: null, suppliedOn: "2027-01-12" };
  return {
    ...invoiceFor([{ orderId: null, lines }], heading, { ...settings, ...supplier }),
    number: "INV-000042",
    issuedAt: new Date("2027-01-12T10:00:00Z"),
    shares: [{ reference: "H-1207" }],
    ...changes,
  };
}

/** The text of each page, as a PDF reader would copy it. unpdf is pinned, because later ones need Node 22. */
export async function pagesOf(pdf) {
  const { text } = await extractText(new Uint8Array(pdf));
  return text.map((page) => page.normalize("NFKC").replace(/\s+/g, " "));
}
