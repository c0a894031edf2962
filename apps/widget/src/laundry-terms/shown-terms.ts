import type { TermsVersion } from "@hamper/domain/laundry-terms/laundry-terms";
import { create } from "zustand";
import { api } from "../api.ts";

/** The laundry's own terms as the customer is shown them. `changed`: a booking was refused for showing others. */
export const useShownTerms = create<{ terms: TermsVersion | null; changed: boolean }>(() => ({
  terms: null,
  changed: false,
}));

export async function loadTerms(): Promise<true> {
  useShownTerms.setState({ terms: await api("GET /api/terms") });
  return true;
}

/** Terms that have not loaded were not shown. */
export function shownTermsVersion(): number {
  return useShownTerms.getState().terms?.version ?? 0;
}

export async function showChangedTerms(): Promise<true> {
  await loadTerms();
  useShownTerms.setState({ changed: true });
  return true;
}
