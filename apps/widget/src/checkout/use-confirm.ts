import type { Flow } from "@hamper/domain/catalogue/flow";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { type MouseEvent, useState } from "react";
import { useShownTerms } from "../laundry-terms/shown-terms.ts";
import { usePrices } from "../prices.ts";
import { confirmDraft } from "./confirm-draft.ts";

type Confirming = { confirming: boolean; confirm: (press: MouseEvent) => Promise<void> };

export function useConfirm(flow: Flow, chooseAgain: (leg: LegKind) => void): Confirming {
  const [confirming, setConfirming] = useState(false);

  async function confirm({ detail: clicks }: MouseEvent): Promise<void> {
    // The second half of a double click cannot be an answer to a price or terms that the first half brought up.
    if (clicks > 1 && (usePrices.getState().outdated || useShownTerms.getState().changed)) return;
    setConfirming(true);
    await confirmDraft(flow, chooseAgain).finally(() => setConfirming(false));
  }

  return { confirming, confirm };
}
