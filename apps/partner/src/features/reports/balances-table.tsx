import { accountLabels, accountMeanings } from "@hamper/domain/books/account-texts";
import type { Account } from "@hamper/domain/books/accounts";
import { type AccountBalance, balanceColumns } from "@hamper/domain/books/trial-balance";
import { formatFigure } from "@hamper/domain/money/fils";
import { sumOf } from "@hamper/domain/sum-of";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import type { Column } from "../../components/table/column.ts";
import { DataTable } from "../../components/table/data-table.tsx";
import { useIsMobile } from "../../components/use-is-mobile.ts";
import { SidesTable } from "./sides-table.tsx";

/** One account, or the total of them all, which sorts as a blank so that it stays last. */
type Row = { id: Account | "total"; balances: AccountBalance[] };
type Side = keyof typeof balanceColumns;

const headers: Record<Side, () => string> = {
  openingDebit: m.books_opening_debit,
  openingCredit: m.books_opening_credit,
  debits: m.books_debits,
  credits: m.books_credits,
  closingDebit: m.books_closing_debit,
  closingCredit: m.books_closing_credit,
};

const stages: [label: () => string, debit: Side, credit: Side][] = [
  [m.books_opening, "openingDebit", "openingCredit"],
  [m.books_in_period, "debits", "credits"],
  [m.books_closing, "closingDebit", "closingCredit"],
];

export function BalancesTable({ balances }: { balances: AccountBalance[] }): ReactNode {
  const rows: Row[] = balances.map((balance) => ({ id: balance.account, balances: [balance] }));
  const amounts = stages.flatMap(([, ...sides]) => sides.map(columnOf));
  const onCards = useIsMobile() ? [cardAmounts()] : [];
  return (
    <DataTable
      label={m.books_trial_balance()}
      columns={[
        {
          header: m.books_account(),
          sort: "account",
          sortValue: ({ id }) => (id === "total" ? null : accountLabels[id]()),
          card: "title",
          className: "min-w-48",
          cell: nameOf,
        },
        ...amounts,
        ...onCards,
      ]}
      rows={[...rows, { id: "total", balances }]}
      rowLabel={({ id }) => (id === "total" ? m.total() : accountLabels[id]())}
      empty={null}
    />
  );
}

function nameOf({ id }: Row): ReactNode {
  if (id === "total") return <span className="font-semibold">{m.total()}</span>;
  return (
    <>
      <Link
        from="/reports"
        to="."
        search={(search) => ({ ...search, tab: "journal", account: id })}
        className="font-medium text-brand-text underline underline-offset-2"
      >
        {accountLabels[id]()}
      </Link>
      <p className="font-normal text-muted text-xs">{accountMeanings[id]()}</p>
    </>
  );
}

function columnOf(side: Side): Column<Row> {
  return {
    header: headers[side](),
    sort: side,
    sortValue: ({ id, balances }) => (id === "total" ? null : sumOf(balances, balanceColumns[side])),
    card: "hidden",
    align: "end",
    className: "w-[11%] rtl:text-start rtl:[&_button]:flex-row",
    cell: (row) => <span className={lookOf(row)}>{figureOf(row, side)}</span>,
  };
}

function cardAmounts(): Column<Row> {
  return {
    header: m.books_lines(),
    card: "footer",
    cell: (row) => (
      <SidesTable
        heading={m.books_balance()}
        rows={stages.map(([label, debit, credit]) => ({
          label: label(),
          debit: figureOf(row, debit),
          credit: figureOf(row, credit),
          className: lookOf(row),
        }))}
      />
    ),
  };
}

function figureOf({ id, balances }: Row, side: Side): string {
  const fils = sumOf(balances, balanceColumns[side]);
  return fils > 0 || id === "total" ? formatFigure(fils) : "–";
}

function lookOf({ id }: Row): string | undefined {
  return id === "total" ? "font-semibold" : undefined;
}
