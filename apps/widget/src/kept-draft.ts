import type { Flow } from "@hamper/domain/catalogue/flow";
import type { Rates } from "@hamper/domain/orders/booking-terms";
import type { StoreApi } from "zustand";
import { type Draft, useDraft } from "./draft.ts";
import { ratesOf, usePrices } from "./prices.ts";
import { repriceDraft } from "./reprice-draft.ts";

type Kept<Step> = Draft & { step: Step; rates?: Rates };

/** Widgets on one page that were given different options each keep their own. */
const key = `draft ${location.pathname}${location.search}`;

/**
 * Keeps the draft and its step for the life of the tab, and takes up what an earlier load left.
 * A phone may reload the page while its owner is away fetching the code.
 */
export function keepDraft<Step>(flow: Flow, progress: StoreApi<{ step: Step }>): void {
  withStorage((storage) => {
    const kept: Kept<Step> | null = JSON.parse(storage.getItem(key) ?? "null");
    if (kept) restore(kept, flow, progress);
  });
  const save = (): void =>
    withStorage((storage) =>
      storage.setItem(
        key,
        JSON.stringify({
          ...ownWords(useDraft.getState()),
          step: progress.getState().step,
          rates: ratesOf(usePrices.getState()),
        }),
      ),
    );
  useDraft.subscribe(save);
  // Going Back from the confirmation must not bring a booked draft back.
  progress.subscribe(() => withStorage((storage) => storage.getItem(key) && save()));
}

export function forgetDraft(): void {
  withStorage((storage) => storage.removeItem(key));
}

function restore<Step>(
  { step, rates, ...draft }: Kept<Step>,
  flow: Flow,
  progress: StoreApi<{ step: Step }>,
): void {
  useDraft.setState(draft);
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

/** In a third-party frame even touching the storage can throw. The draft then lasts until the page goes. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(sessionStorage);
  } catch {}
}
