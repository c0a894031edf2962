import { createHash } from "node:crypto";
import type { LineTable } from "@hamper/domain/invoices/line-table";
import { type Paper, papers } from "@hamper/domain/invoices/paper";
import type { PrintedClause, PrintedTerms } from "@hamper/domain/invoices/printed-terms";
import type { Printout, Row } from "@hamper/domain/invoices/printout";
import { type Bilingual, wording } from "@hamper/domain/invoices/wording";
import { m } from "@hamper/messages";
import { Html, html } from "../../platform/http/html.ts";
import { invoiceStyles } from "./invoice-style.ts";

const script = `document.querySelector("button").onclick = () => print()`;
const paperLabels = { a4: m.invoice_paper_a4, roll: m.invoice_paper_roll };

export const invoicePagePolicy = [
  "default-src 'none'",
  "style-src 'unsafe-inline'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  "frame-ancestors 'none'",
].join("; ");

/** One page for the office and the customer alike. Its PDF lies at the same address, with ".pdf". */
export function invoicePage(printout: Printout, paper: Paper): string {
  const { title, subtitle, number, supplier, totals, notes, terms } = printout;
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
          ${papers.map((other) => html`<a dir="auto" href="?paper=${other}" ${other === paper && html`aria-current="page"`}>${paperLabels[other]()}</a>`)}
          <a dir="auto" href="${number}.pdf">${m.invoice_download_pdf()}</a>
          <button>${m.print()}</button>
        </nav>
        <main>
          <header>
            <p><strong><bdi>${supplier.name}</bdi></strong><br /><bdi>${supplier.address}</bdi></p>
            <strong lang="ar" dir="rtl">${supplier.nameAr}</strong>
          </header>
          <div><h1>${both(title)}</h1>${subtitle && html`<p class="both">${both(subtitle)}</p>`}</div>
          <table class="facts">${facts(printout)}</table>
          ${lineTable(printout)}
          <table class="totals">${totals.map(row)}</table>
          ${notes.map((note) => html`<p class="both">${both(note)}</p>`)}${terms && smallPrint(terms)}
        </main>
        <script>${new Html(script)}</script>
      </body>
    </html>`.source;
}

function facts({ supplier, facts, company }: Printout): Html {
  const customer = company && [company.name, company.address].filter(Boolean);
  return html`
    ${supplier.trn && row({ label: wording.trn, value: supplier.trn })}
    ${facts.map(row)}
    ${customer && html`<tr><th scope="row">${both(wording.customer)}</th><td>${customer.map((text) => html`<bdi>${text}</bdi><br />`)}</td></tr>`}
    ${company?.trn ? row({ label: wording.customerTrn, value: company.trn }) : null}`;
}

function lineTable({ heading, columns, lines }: LineTable): Html {
  return html`<table class="lines ${columns.length > 2 && "wide"}">
    <thead><tr>${[heading, ...columns].map((words) => html`<th>${both(words)}</th>`)}</tr></thead>
    ${lines.map(({ names, figures }) => html`<tr><td>${both(names)}</td>${figures.map((figure) => html`<td class="figure">${figure}</td>`)}</tr>`)}
  </table>`;
}

function smallPrint({ heading, clauses }: PrintedTerms): Html {
  return html`<section class="terms">
    <h2 class="both">${both(heading)}</h2>
    ${clauses.map(({ english, arabic }) => html`<div>${english && html`<div>${clause(english)}</div>`}${arabic && html`<div lang="ar" dir="rtl">${clause(arabic)}</div>`}</div>`)}
  </section>`;
}

function clause({ title, paragraphs, url }: PrintedClause): Html {
  return html`<h3>${title}</h3>
    ${paragraphs.map((words) => html`<p dir="auto">${words}</p>`)}
    ${url && html`<a dir="ltr" rel="noreferrer" href="${url}">${url}</a>`}`;
}

function row({ label, value, isTotal }: Row): Html {
  return html`<tr class="${isTotal && "total"}"><th scope="row">${both(label)}</th><td>${value}</td></tr>`;
}

function both({ name, nameAr }: Bilingual): Html {
  return html`<bdi>${name}</bdi> ${nameAr && html`<span lang="ar" dir="rtl">${nameAr}</span>`}`;
}
