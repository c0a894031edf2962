import { referenceOf } from "@hamper/domain/orders/order";
import * as v from "valibot";
import { LinkParams, orderAtLink } from "../../orders/links/order-at-link.ts";
import { type Api, nothingHere } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { invoicesOf } from "./find-invoices.ts";
import { invoicePage, invoicePagePolicy } from "./invoice-page.ts";
import { papers } from "./invoice-style.ts";

const InvoiceParams = v.object({ ...LinkParams.entries, number: v.string() });
const PaperQuery = v.object({ paper: v.optional(v.picklist(papers), "a4") });

export function invoiceRoutes(api: Api, { db }: Installation): void {
  api.get(
    "/api/order-links/:token/invoices/:number",
    { config: { access: "public" }, schema: { params: InvoiceParams, querystring: PaperQuery } },
    async ({ params, query }, reply) => {
      const { order } = await orderAtLink(db, params.token);
      const invoice = (await invoicesOf(db, order)).find(({ number }) => number === params.number);
      if (!invoice) throw nothingHere();
      reply
        .type("text/html; charset=utf-8")
        .headers({ "content-security-policy": invoicePagePolicy, "x-robots-tag": "noindex" });
      return invoicePage(invoice, referenceOf(order.number), query.paper);
    },
  );
}
