import type { AccountBalance, Owed } from "@hamper/domain/books/trial-balance";
import { toAed } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { AmountLine } from "../../components/orders/amount-line.tsx";
import { Section } from "../../components/section.tsx";

/** Ties the journal's Receivables to what the orders say. */
export function OwedCard({ owed, balances }: { owed: Owed; balances: AccountBalance[] }): ReactNode {
  const { unpaidFils, refundsDueFils, inProgressFils } = owed;
  const receivablesFils = balances.find(({ account }) => account === "receivables")?.closingFils ?? 0;
  const otherFils = receivablesFils - (unpaidFils - refundsDueFils + inProgressFils);
  const unpaid = (
    <Link
      to="/bookings/all"
      search={{ unpaid: "true" }}
      className="text-brand-text underline underline-offset-2"
    >
      {m.books_owed_unpaid()}
    </Link>
  );
  return (
    <div className="card max-w-xl">
      <Section title={m.books_owed_title()}>
        <dl className="grid gap-2">
          <AmountLine label={unpaid} aed={toAed(unpaidFils)} />
          <AmountLine label={m.books_owed_refunds()} aed={toAed(0 - refundsDueFils)} />
          <AmountLine
            label={m.books_owed_in_progress()}
            note={m.books_owed_in_progress_hint()}
            aed={toAed(inProgressFils)}
          />
          {otherFils !== 0 && <AmountLine label={m.books_owed_elsewhere()} aed={toAed(otherFils)} />}
          <AmountLine total label={m.books_receivables()} aed={toAed(receivablesFils)} />
        </dl>
      </Section>
    </div>
  );
}
