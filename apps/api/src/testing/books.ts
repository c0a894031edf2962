import { randomUUID } from "node:crypto";
import { invoiceFor } from "@hamper/domain/invoices/invoice-for";
import { linesOfBill } from "@hamper/domain/invoices/invoice-lines";
import Papa from "papaparse";
import { partnerById } from "../identity/partners/partner.ts";
import { issueInvoice } from "../money/invoices/issue-invoice.ts";
import { findOrder } from "../orders/records/find-orders.ts";
import { createClient, dataOf } from "./client.ts";

export async function limitedKey({ owner, app }, scopes, name = "Till") {
  const { id, key } = await dataOf(owner.post("/api/api-keys", { name, scopes }));
  return { id, ...createClient(app, { headers: { authorization: `Bearer ${key}` } }) };
}

/** Issues a company one document for some orders' bills, and for an amount that is no order's. */
export async function invoiceCompany({ installation, id }, booked, otherFils = 0) {
  const { db } = installation;
  const orders = [];
  for (const order of booked) orders.push(await findOrder(db, id, order.id));
  const other = { name: "Linen hire", nameAr: "", quantity: null, grams: null, amountFils: otherFils };
  const charges = [
    ...orders.map((order) => ({ orderId: order.id, lines: linesOfBill(order.lines) })),
    ...(otherFils ? [{ orderId: null, lines: [other] }] : []),
  ];
  const heading = { company: { name: "Palm Hotel", trn: "", address: "" }, suppliedOn: "2027-01-11" };
  const draft = invoiceFor(charges, heading, (await partnerById(db, id)).settings);
  const payer = { partnerId: id, branchId: id, payerKind: "company", payerId: randomUUID() };
  return db.transaction((tx) => issueInvoice(installation, tx, draft, payer, orders));
}

/** Every page of a list, whose address already has a query. */
export async function pagesOf(client, path) {
  const pages = [];
  let cursor = "";
  do {
    const page = await client.get(path + cursor);
    pages.push(await dataOf(page));
    cursor = page.nextCursor && `&cursor=${page.nextCursor}`;
  } while (cursor);
  return pages;
}

/** A download's rows, by heading, with numbers as numbers. */
export async function csvOf(client, path) {
  const { text } = await client.get(path);
  return Papa.parse(text, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
}
