import type { InPersonPayment } from "../payments/payment.ts";
import type { TapAction } from "./tap.ts";

/** A tap as its claim keeps it. `at` is when it really happened, and `recorded` that its money is in the ledger. */
export type ClaimedTap = { id: string; deed: TapAction; at: string; recorded: boolean };

/** What is left of a run once each undo has cancelled its tap. The undo of a tap from before the run is left too. */
export function standingTaps(taps: ClaimedTap[]): ClaimedTap[] {
  const undone = undoneIds(taps);
  return taps.filter(({ id, deed }) =>
    deed.kind === "undo" ? !taps.some((other) => other.id === deed.tapId) : !undone.includes(id),
  );
}

export function undoneIds(taps: ClaimedTap[]): string[] {
  return taps.flatMap(({ deed }) => (deed.kind === "undo" ? deed.tapId : []));
}

export function paymentOf(deed: TapAction): InPersonPayment | undefined {
  return deed.kind === "complete" ? deed.payment : undefined;
}

export function endsStop({ kind }: Pick<TapAction, "kind">): boolean {
  return kind === "complete" || kind === "fail";
}

export function isSamePayment(
  one: InPersonPayment | undefined,
  other: { method: string | null; amountFils: number } | undefined,
): boolean {
  return one?.method === other?.method && one?.amountFils === other?.amountFils;
}

export function withoutNotes(taps: ClaimedTap[]): ClaimedTap[] {
  return taps.map((tap) => ("note" in tap.deed ? { ...tap, deed: { ...tap.deed, note: "" } } : tap));
}
