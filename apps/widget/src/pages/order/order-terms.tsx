import { m } from "@hamper/messages";
import { type ReactNode, useCallback } from "react";
import { api } from "../../api.ts";
import { Pending } from "../../components/pending.tsx";
import { TermsCard } from "../../laundry-terms/terms-card.tsx";
import { useLoaded } from "../../use-loaded.ts";

/** The laundry's terms as they were when the order was booked. */
export function OrderTerms({ version }: { version: number }): ReactNode {
  const load = useCallback(
    () => api("GET /api/terms/:version", { params: { version: String(version) } }),
    [version],
  );
  const { data: terms, error, retry } = useLoaded(load);
  return terms ? (
    <TermsCard title={m.terms_of_order()} terms={terms} />
  ) : (
    <Pending error={error} retry={retry} />
  );
}
