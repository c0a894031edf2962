import { referenceOf } from "@hamper/domain/orders/order";
import { orderAtLink } from "../../orders/links/order-at-link.ts";
import { type Api, nothingHere } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { invoicesOf } from "./find-invoices.ts";
import { invoicePage, invoicePagePolicy } from "./invoice-page.ts";

export function invoiceRoutes(api: Api, { db }: Installation): void {
  api.handle("GET /api/order-links/:token/invoices/:number", async ({ params, query }, reply) => {
    const { order } = await orderAtLink(db, params.token);
    const invoice = (await invoicesOf(db, order)).find(({ number }) => number === params.number);
    if (!invoice) throw nothingHere();
    reply
      .type("text/html; charset=utf-8")
      .headers({ "content-security-policy": invoicePagePolicy, "x-robots-tag": "noindex" });
    return invoicePage(invoice, referenceOf(order.number), query.paper);
  });
}
