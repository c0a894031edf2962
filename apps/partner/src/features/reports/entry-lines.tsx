import { accountLabels } from "@hamper/domain/books/account-texts";
import type { Account } from "@hamper/domain/books/accounts";
import type { EntrySortKey, JournalEntry } from "@hamper/domain/books/journal";
import { formatFigure } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { classes } from "../../components/classes.ts";
import type { Column } from "../../components/table/column.ts";
import { SidesTable } from "./sides-table.tsx";

type Line = JournalEntry["lines"][number];

/** An entry's cells start level with its first line. Headers stay centred. */
export const atTop = "in-[tbody]:align-top";

const figure = (fils: number): string => (fils > 0 ? formatFigure(fils) : "");

/** Where one account is chosen, the entry's other lines step back. */
function lookOf(line: Line, chosen: Account | undefined): string | undefined {
  return chosen && (line.account === chosen ? "font-medium" : "text-muted");
}

/** In the table, an entry's lines are stacked in three columns. */
export function lineColumns(chosen: Account | undefined): Column<JournalEntry, EntrySortKey>[] {
  const stack =
    (textOf: (line: Line) => string) =>
    ({ lines }: JournalEntry): ReactNode =>
      lines.map((line) => (
        <div key={line.id} className={classes("h-lh whitespace-nowrap", lookOf(line, chosen))}>
          {textOf(line)}
        </div>
      ));
  const amounts = {
    card: "hidden",
    align: "end",
    className: `${atTop} lg:w-28 rtl:text-start rtl:[&_button]:flex-row`,
  } as const;
  return [
    {
      header: m.books_account(),
      sort: "account",
      card: "hidden",
      className: atTop,
      cell: stack(({ account }) => accountLabels[account]()),
    },
    { header: m.books_debit(), sort: "debit", ...amounts, cell: stack(({ debitFils }) => figure(debitFils)) },
    {
      header: m.books_credit(),
      sort: "credit",
      ...amounts,
      cell: stack(({ creditFils }) => figure(creditFils)),
    },
  ];
}

/** On a card they are a small table of their own. */
export function cardLines(chosen: Account | undefined): Column<JournalEntry, EntrySortKey> {
  return {
    header: m.books_lines(),
    card: "footer",
    cell: ({ lines }) => (
      <SidesTable
        heading={m.books_account()}
        rows={lines.map((line) => ({
          label: accountLabels[line.account](),
          debit: figure(line.debitFils),
          credit: figure(line.creditFils),
          className: lookOf(line, chosen),
        }))}
      />
    ),
  };
}
