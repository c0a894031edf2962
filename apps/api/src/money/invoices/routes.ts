import type { Printout } from "@hamper/domain/invoices/printout";
import type { FastifyReply } from "fastify";
import { orderAtLink } from "../../orders/links/order-at-link.ts";
import type { Database } from "../../platform/database/database.ts";
import { type Api, nothingHere } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { countAgainstLimit } from "../../platform/rate-limits/count-against-limit.ts";
import { findInvoice } from "./find-invoice.ts";
import { type IssuedInvoice, invoicesOf } from "./find-invoices.ts";
import { invoicePage, invoicePagePolicy } from "./invoice-page.ts";
import { renderPdf } from "./pdf/render-pdf.ts";
import { printoutFor } from "./printout-for.ts";

/** Counted by link, so that an office can fetch a day's PDFs, and more addresses get a stranger no more. */
const pdfsByLink = { name: "PDFs by link", uses: 20, minutes: 10 };

export function invoiceRoutes(api: Api, installation: Installation): void {
  const { db } = installation;

  api.handle("GET /api/order-links/:token/invoices/:number", async ({ params, query }, reply) => {
    const printout = await printoutFor(db, await invoiceAtLink(db, params));
    reply
      .type("text/html; charset=utf-8")
      .headers({ "content-security-policy": invoicePagePolicy, "x-robots-tag": "noindex" });
    return invoicePage(printout, query.paper);
  });

  api.handle("GET /api/order-links/:token/invoices/:number.pdf", async ({ params }, reply) => {
    const invoice = await invoiceAtLink(db, params);
    await countAgainstLimit(installation, pdfsByLink, params.token);
    return downloadPdf(reply, await printoutFor(db, invoice));
  });

  api.handle("GET /api/invoices/:number.pdf", async ({ caller, params }, reply) =>
    downloadPdf(reply, await printoutFor(db, await findInvoice(db, caller, params.number))),
  );
}

async function invoiceAtLink(db: Database, link: { token: string; number: string }): Promise<IssuedInvoice> {
  const { order } = await orderAtLink(db, link.token);
  const invoice = (await invoicesOf(db, order)).find(({ number }) => number === link.number);
  if (!invoice) throw nothingHere();
  return invoice;
}

async function downloadPdf(reply: FastifyReply, printout: Printout): Promise<FastifyReply> {
  const pdf = await renderPdf(printout);
  return reply
    .type("application/pdf")
    .headers({
      "content-disposition": `attachment; filename="${printout.number}.pdf"`,
      "x-robots-tag": "noindex",
    })
    .send(pdf);
}
