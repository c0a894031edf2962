import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { ClaimList } from "./claim-list.tsx";
import { useClaims } from "./queries.ts";

/** Beside a day's cash-up: money that a driver says they took, and that is undecided or does not count. */
export function ClaimedMoney({ date }: { date: string }): ReactNode {
  const claims = useClaims({ date }).filter(({ status, payments }) =>
    payments.some(({ recorded }) => status === "open" || (status === "set_aside" && !recorded)),
  );
  return <ClaimList title={m.claims_cash_title()} claims={claims} />;
}
