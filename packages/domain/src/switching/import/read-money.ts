import { m } from "@hamper/messages";
import { typedCell } from "../../importing/cells.ts";
import type { CellReader, ImportRow } from "../../importing/table.ts";
import { typedNumber } from "../../input/typed-number.ts";
import { formatAed, shareOf } from "../../money/fils.ts";
import { includedVatFils } from "../../pricing/totals.ts";
import { Refusal } from "../../refusal.ts";
import { sumOf } from "../../sum-of.ts";
import type { Particulars } from "../old-order.ts";
import { columnLabel, type OrderColumn } from "./columns.ts";
import { rowWith, type Ticket } from "./tickets.ts";
import { balanceCell, moneyCell, type PaidWord, paidCell, paidFlagCell } from "./words.ts";

const sums = ["total", "amount", "price", "paid", "balance"] as const;
type Sum = (typeof sums)[number];

/** For each column, whether a ticket's rows each hold their own part of it. Undefined where the file does not show. */
type ByLine = Partial<Record<Sum, boolean>>;

export type MoneyColumns = { byLine: ByLine; hasOnlyBalance: boolean; flags: OrderColumn[] };

/** Some systems repeat the order's figure on each of its rows. Figures that differ in most tickets are not that. */
export function moneyColumns(keys: string[], tickets: Ticket[]): MoneyColumns {
  const isByLine = (key: Sum): boolean | undefined => {
    const several = tickets
      .map((rows) => rows.map((row) => row.text(key)).filter((text) => /[1-9١-٩]/.test(text)))
      .filter((texts) => texts.length > 1);
    const differing = several.filter((texts) => new Set(texts).size > 1).length;
    return differing > 0 ? 2 * differing >= several.length : undefined;
  };
  return {
    byLine: Object.fromEntries(sums.map((key) => [key, isByLine(key)])),
    hasOnlyBalance: keys.includes("balance") && !keys.includes("paid"),
    flags: (["paid", "payment"] as const).filter((key) =>
      tickets.every((rows) => rows.every((row) => /^[01]?$/.test(row.text(key)))),
    ),
  };
}

/** The total and what was paid of it, from whichever of the columns the file has. It never guesses at money. */
export function readMoney(
  ticket: Ticket,
  { byLine, hasOnlyBalance, flags }: MoneyColumns,
  statusWord?: PaidWord,
): Required<Pick<Particulars, "totalFils" | "paidFils">> {
  const paidIn = (row: ImportRow, key: OrderColumn): number | PaidWord | undefined =>
    row.read(key, flags.includes(key) ? paidFlagCell : paidCell);
  const paidCells = ticket.map((row) => paidIn(row, "paid"));
  const amounts = paidCells.map((cell) => (typeof cell === "number" ? cell : undefined));
  const paid = figureOf("paid", amounts, byLine);
  const balance = figureOf(
    "balance",
    ticket.map((row) => row.read("balance", balanceCell)),
    byLine,
  );
  // An order that has not been priced yet is exported with a total of 0.
  const totalFils =
    (withItsVat(totalOf(ticket, byLine), ticket) ?? (balance === undefined ? 0 : (paid ?? 0) + balance)) ||
    null;

  if (totalFils !== null && balance !== undefined) {
    if (balance <= totalFils && (paid ?? totalFils - balance) + balance === totalFils)
      return { totalFils, paidFils: totalFils - balance };
    const figures = { total: formatAed(totalFils), paid: formatAed(paid ?? 0), balance: formatAed(balance) };
    return refuse(m.switch_money_disagrees(figures));
  }
  if (paid !== undefined) return { totalFils, paidFils: paid };

  const word =
    paidCells.find((cell) => typeof cell === "string") ??
    paidIn(rowWith(ticket, "payment"), "payment") ??
    statusWord;
  if (typeof word === "number") return { totalFils, paidFils: word };
  if (!word && hasOnlyBalance && totalFils) refuse(m.switch_balance_blank());
  if (!word || word === "unpaid") return { totalFils, paidFils: 0 };
  return word === "paid" && totalFils !== null
    ? { totalFils, paidFils: totalFils }
    : refuse(m.switch_paid_how_much());
}

/** A rate, or a word such as "Included", says nothing about the total. */
const vatCell: CellReader<number> = (text, context) =>
  /^\P{N}*$|%/u.test(text) ? 0 : moneyCell(text, context);

const quantityCell = typedCell(
  typedNumber({
    decimals: 3,
    unreadable: m.switch_quantity_unreadable,
    tooPrecise: m.switch_quantity_unreadable,
  }),
);

function totalOf(ticket: Ticket, byLine: ByLine): number | undefined {
  const cells = (key: OrderColumn): (number | undefined)[] => ticket.map((row) => row.read(key, moneyCell));
  const quantityOf = (row: ImportRow): number => row.read("quantity", quantityCell) ?? 1;
  const priced = (row: ImportRow): number | undefined => {
    const fils = row.read("unitPrice", moneyCell);
    return fils && shareOf(fils, Math.round(quantityOf(row) * 1000), 1000);
  };
  const totals = cells("total");
  // Two lines may come to the same, and their own prices show it.
  const isByLine = ticket.length > 1 && ticket.every((row, at) => totals[at] === priced(row));
  const total =
    (isByLine ? addUp(totals) : figureOf("total", totals, byLine)) ??
    addUp(cells("lineTotal")) ??
    figureOf("amount", cells("amount"), byLine) ??
    addUp(ticket.map(priced));
  if (total !== undefined) return total;
  if (ticket.some((row) => row.text("price") && quantityOf(row) !== 1)) refuse(m.switch_price_doubtful());
  return figureOf("price", cells("price"), byLine);
}

/** A VAT column shows whether a figure includes it. It may hold each line's part, or repeat the order's. */
function withItsVat(figure: number | undefined, ticket: Ticket): number | undefined {
  const parts = ticket.flatMap((row) => row.read("vat", vatCell) || []);
  const [first] = parts;
  if (!figure || !first) return figure;
  const sum = sumOf(parts, (fils) => fils);
  // Systems round by the line or by the piece, but stay nearer to the VAT within a figure than to the VAT on it.
  const fits = (total: number, vat: number): boolean =>
    Math.abs(vat - includedVatFils(total)) <= includedVatFils(includedVatFils(total)) / 2;
  const vats = [sum, first];
  if (vats.some((vat) => fits(figure, vat))) return figure;
  const added = vats.find((vat) => fits(figure + vat, vat));
  return added
    ? figure + added
    : refuse(m.switch_vat_disagrees({ vat: formatAed(sum), total: formatAed(figure) }));
}

function figureOf(key: Sum, cells: (number | undefined)[], byLine: ByLine): number | undefined {
  const [first, ...others] = cells.filter(Boolean);
  if (others.length === 0 || byLine[key]) return addUp(cells);
  const column = columnLabel(key);
  if (others.some((fils) => fils !== first)) refuse(m.switch_rows_disagree({ column }));
  const isDoubtful = (key === "amount" || key === "price") && byLine[key] === undefined;
  return isDoubtful ? refuse(m.switch_amount_doubtful({ column })) : first;
}

function addUp(cells: (number | undefined)[]): number | undefined {
  return cells.every((fils) => fils === undefined) ? undefined : sumOf(cells, (fils) => fils ?? 0);
}

function refuse(reason: string): never {
  throw new Refusal("invalid", reason);
}
