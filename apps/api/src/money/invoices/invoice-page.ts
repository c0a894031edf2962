import { createHash } from "node:crypto";
import type { InvoiceLine } from "@hamper/domain/invoices/invoice";
import { netFilsOf } from "@hamper/domain/invoices/invoice";
import { type Paper, papers } from "@hamper/domain/invoices/paper";
import { type Bilingual, wording } from "@hamper/domain/invoices/wording";
import { formatFigure } from "@hamper/domain/money/fils";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { Html, html } from "../../platform/http/html.ts";
import type { IssuedInvoice } from "./find-invoices.ts";
import { invoiceStyles } from "./invoice-style.ts";

const script = `document.querySelector("button").onclick = () => print()`;
const paperLabels = { a4: m.invoice_paper_a4, roll: m.invoice_paper_roll };

export const invoicePagePolicy = [
  "default-src 'none'",
  "style-src 'unsafe-inline'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  "frame-ancestors 'none'",
].join("; ");

/** One page for the office and the customer alike, drawn from the issued document and nothing else. */
export function invoicePage(invoice: IssuedInvoice, reference: string, paper: Paper): string {
  const { kind, number, supplier } = invoice;
  const title = wording[kind === "credit_note" && supplier.trn ? "tax_credit_note" : kind];
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title.name} ${number}</title>
        <style>${new Html(invoiceStyles[paper])}</style>
      </head>
      <body>
        <nav>
          ${papers.map((other) => html`<a href="?paper=${other}" ${other === paper && html`aria-current="page"`}>${paperLabels[other]()}</a>`)}
          <button>${m.print()}</button>
        </nav>
        <main>
          <header>
            <p><strong><bdi>${supplier.name}</bdi></strong><br /><bdi>${supplier.address}</bdi></p>
            <strong lang="ar" dir="rtl">${supplier.nameAr}</strong>
          </header>
          <h1>${both(title)}</h1>
          <table>${facts(invoice, reference)}</table>
          <table class="lines">
            <thead><tr>${[wording.description, wording.quantity, wording.amount].map((words) => html`<th>${both(words)}</th>`)}</tr></thead>
            ${invoice.lines.map(lineRow)}
          </table>
          <table class="totals">${totals(invoice)}</table>
        </main>
        <script>${new Html(script)}</script>
      </body>
    </html>`.source;
}

function facts(
  { number, issuedAt, suppliedOn, supplier, company, corrects }: IssuedInvoice,
  reference: string,
): Html {
  const customer = company && [company.name, company.address].filter(Boolean);
  return html`
    ${supplier.trn && row(wording.trn, supplier.trn)}
    ${row(wording.number, number)}
    ${corrects && row(wording.corrects, corrects.number)}
    ${row(wording.issued, dubaiDate(issuedAt))}
    ${suppliedOn !== dubaiDate(issuedAt) && row(wording.supplied, suppliedOn)}
    ${row(wording.order, reference)}
    ${customer && html`<tr><th scope="row" class="figure">${both(wording.customer)}</th><td>${customer.map((text) => html`<bdi>${text}</bdi><br />`)}</td></tr>`}
    ${company?.trn ? row(wording.customerTrn, company.trn) : null}`;
}

function lineRow({ quantity, grams, amountFils, ...names }: InvoiceLine): Html {
  return html`<tr>
    <td>${both(names)}</td>
    <td class="figure">${grams === null ? quantity : `${grams / 1000} kg`}</td>
    <td class="figure">${amountFils !== null && formatFigure(amountFils)}</td>
  </tr>`;
}

function totals({ supplier, totalFils, tipFils, vatFils, corrects }: IssuedInvoice): Html {
  const taxed = supplier.trn !== "";
  return html`
    ${taxed && [row(wording.net, formatFigure(netFilsOf({ totalFils, tipFils, vatFils }))), row(wording.vat, formatFigure(vatFils))]}
    ${taxed && tipFils > 0 && row(wording.untaxedTip, formatFigure(tipFils))}
    ${row(wording.total, `AED ${formatFigure(totalFils)}`, "total")}
    ${corrects && [row(wording.before, formatFigure(corrects.standingFils)), row(wording.after, formatFigure(corrects.standingFils - totalFils))]}`;
}

function row(label: Bilingual, value: string, look = ""): Html {
  return html`<tr class="${look}"><th scope="row">${both(label)}</th><td class="figure">${value}</td></tr>`;
}

function both({ name, nameAr }: Bilingual): Html {
  return html`<bdi>${name}</bdi> ${nameAr && html`<span lang="ar" dir="rtl">${nameAr}</span>`}`;
}
