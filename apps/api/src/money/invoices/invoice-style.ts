import type { Paper } from "@hamper/domain/invoices/paper";

const common = `
  * { box-sizing: border-box; margin: 0; }
  body { font-family: system-ui, "Noto Sans", "Noto Sans Arabic", sans-serif; line-height: 1.45; color: #000; }
  main { background: #fff; display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.6em; align-content: start; overflow-wrap: anywhere; }
  h1 { font-size: 1.6em; line-height: 1.3; }
  header strong { font-size: 1.2em; }
  header, h1, .both { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1em; }
  h1 { padding-top: 0.8em; border-top: 2px solid; }
  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
  tr { break-inside: avoid; }
  th, td { padding: 0.35em 0; text-align: start; vertical-align: baseline; font-weight: inherit; }
  td:not(:first-child), th:not(:first-child) { padding-inline-start: 1em; text-align: end; }
  .figure, .totals td { white-space: nowrap; }
  .facts th { white-space: nowrap; }
  .lines th { font-weight: 600; border-bottom: 1px solid; overflow-wrap: normal; }
  .lines td { border-bottom: 1px solid #ccc; }
  .total { font-weight: 700; font-size: 1.2em; }
  .total > * { border-top: 1px solid; }
  .terms { display: grid; gap: 0.8em; padding-top: 0.8em; border-top: 1px solid #ccc; font-size: 0.85em; }
  .terms :is(h2, h3, a) { font-size: inherit; color: inherit; }
  .terms > div { display: flex; flex-wrap: wrap; gap: 0.6em 2em; break-inside: avoid; }
  .terms > div > div { flex: 1 1 60mm; }
  nav { display: flex; flex-wrap: wrap; gap: 8px; justify-content: center; padding: 16px; font-size: 14px; }
  nav > * { padding: 10px 12px; border: 1px solid #8a93a2; border-radius: 6px; background: #fff; color: inherit; font: inherit; text-decoration: none; cursor: pointer; }
  nav > [aria-current] { font-weight: 600; border-color: #000; }
  nav > button { background: #161b26; border-color: #161b26; color: #fff; }
  @media screen { body { background: #eff1f4; padding-bottom: 24px; } main { margin: auto; box-shadow: 0 1px 3px #0003; } }
  @media print { nav { display: none; } }
`;

/** Where many figures cannot stand beside a name, they stand beneath it, three to a row. */
const figuresBeneath = `
  .wide tr { display: grid; grid-template-columns: repeat(3, 1fr); padding-block: 0.3em; border-bottom: 1px solid #ccc; }
  .wide thead tr { border-color: #000; }
  .lines.wide tr > * { padding: 0; border: 0; }
  .wide tr > :first-child { grid-column: 1 / -1; display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1em; }
`;

export const invoiceStyles: Record<Paper, string> = {
  a4: `${common}
    @page { size: A4; margin: 18mm; }
    main { font-size: 10pt; }
    th [lang=ar], td [lang=ar] { margin-left: 0.6em; color: #444; }
    .lines td [lang=ar] { display: inline-block; }
    .wide th:not(:first-child) { white-space: nowrap; }
    .lines th:not(:first-child) [lang=ar] { display: block; width: fit-content; margin: 0 0 0 auto; }
    .totals { width: min(100%, 125mm); justify-self: end; }
    @media screen { main { max-width: 210mm; padding: min(18mm, 5vw); } }
    @media screen and (max-width: 600px) {
      th [lang=ar], td [lang=ar], .lines td [lang=ar] { display: block; width: fit-content; margin: 0; }
      ${figuresBeneath}
    }`,
  // An 80 mm roll prints 72 mm wide, in black alone. Its driver decides the length.
  roll: `${common}
    @page { margin: 0; }
    main { width: 72mm; padding: 4mm 1mm; margin-inline: auto; font-size: 8.5pt; gap: 1em; }
    header { flex-direction: column; text-align: center; }
    h1 { font-size: 1.4em; }
    th, td { padding-block: 0.2em; }
    th [lang=ar], td [lang=ar] { display: block; width: fit-content; }
    th:not(:first-child) [lang=ar] { margin-left: auto; }
    ${figuresBeneath}
    .lines td, .wide tbody tr { border-bottom: 1px dotted #000; }
    @media screen { main { width: 80mm; padding-inline: 5mm; } }`,
};
