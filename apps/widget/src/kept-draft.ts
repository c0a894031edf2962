import type { Flow } from "@hamper/domain/catalogue/flow";
import type { Rates } from "@hamper/domain/orders/booking-terms";
import type { StoreApi } from "zustand";
import { type Draft, useDraft } from "./draft.ts";
import { ratesOf, usePrices } from "./prices.ts";
import { repriceDraft } from "./reprice-draft.ts";
import type { Receipt } from "./saving.ts";
import { cameByLink, readStored, store } from "./tab-storage.ts";

type Kept<Step> = Draft & { step: Step; rates?: Rates };

const receiptLifeMs = 30 * 60_000;

/**
 * Keeps the draft and its step for the life of the tab, and takes up what an earlier load left.
 * A phone may reload the page while its owner is away fetching the code.
 */
export function keepDraft<Step>(flow: Flow, progress: StoreApi<{ step: Step }>): void {
  try {
    const kept: Kept<Step> | null = JSON.parse(readStored() || "null");
    if (kept?.receipt) restoreReceipt(kept.receipt, kept.prefilledFor);
    else if (kept) restore(kept, flow, progress);
  } catch {
    // What cannot be read must not stand in the way of a new booking.
    useDraft.setState(useDraft.getInitialState());
  }
  const save = (): void => {
    const draft = useDraft.getState();
    const { receipt, prefilledFor } = draft;
    const { step } = progress.getState();
    store(
      JSON.stringify(
        receipt
          ? { receipt, prefilledFor }
          : { ...ownWords(draft), step, rates: ratesOf(usePrices.getState()) },
      ),
    );
  };
  useDraft.subscribe(save);
  progress.subscribe(save);
}

/** Someone who arrives by a link has come to book. A frame cannot tell how its host was reached. */
function restoreReceipt(receipt: Receipt, prefilledFor?: string): void {
  if ((cameByLink && parent === window) || Date.now() - receipt.shownAt > receiptLifeMs) store("");
  else useDraft.setState({ receipt, prefilledFor });
}

function restore<Step>(
  { step, rates, ...draft }: Kept<Step>,
  flow: Flow,
  progress: StoreApi<{ step: Step }>,
): void {
  useDraft.setState({ ...draft, mayBeBooked: true });
  // The page carries the general rates. A zone's stand until they are heard again.
  if (rates?.zone) usePrices.setState(rates);
  if (draft.services.length === 0) return;
  repriceDraft(flow, { services: draft.services, ...(rates ?? ratesOf(usePrices.getState())) });
  if (useDraft.getState().services.length > 0) progress.setState({ step });
}

/** What the host page filled in is for it to say again: by the next load, someone else may be signed in there. */
function ownWords({ prefilled, contact, address, ...draft }: Draft): Draft {
  const own = <Part extends object>(part: Part): Part =>
    Object.fromEntries(
      Object.entries(part).map(([name, value]) => [
        name,
        value && value === Reflect.get(prefilled, name) ? "" : value,
      ]),
    ) as Part;
  return { ...draft, contact: own(contact), address: own(address), prefilled: {} };
}
