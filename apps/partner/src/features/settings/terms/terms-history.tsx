import type { LaundryTerms } from "@hamper/domain/laundry-terms/laundry-terms";
import { describeMoment } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "../../../api.ts";
import { Badge } from "../../../components/badge.tsx";
import { Button } from "../../../components/button.tsx";
import { DialogActions } from "../../../components/dialog.tsx";
import { TermsDialog } from "../../../components/laundry-terms/terms-dialog.tsx";
import { Section } from "../../../components/section.tsx";
import { Loaded } from "../../../components/states.tsx";

/** Every version, newest first. An earlier one is brought back by saving its words again. */
export function TermsHistory({ onCopy }: { onCopy: (terms: LaundryTerms) => void }): ReactNode {
  const query = useQuery({ queryKey: ["terms", "history"], queryFn: () => api("GET /api/settings/terms") });
  const [open, setOpen] = useState<number>();
  if (query.isPending || query.data?.length === 0) return null;

  function copy(terms: LaundryTerms): void {
    onCopy(terms);
    setOpen(undefined);
  }

  return (
    <Section title={m.terms_versions()}>
      <Loaded query={query}>
        {(history) => (
          <ul className="-my-2 divide-y">
            {history.map(({ version, publishedAt, by, withdrawn }, place) => (
              <li key={version} className="flex min-h-11 flex-wrap items-center gap-x-3 py-2">
                {withdrawn ? (
                  <span>{m.terms_withdrawn()}</span>
                ) : (
                  <button type="button" className="link py-1" onClick={() => setOpen(version)}>
                    {m.terms_version({ version })}
                  </button>
                )}
                {place === 0 && !withdrawn && <Badge tone="success">{m.terms_in_force()}</Badge>}
                <span className="ms-auto text-muted">
                  {describeMoment(new Date(publishedAt))} · <bdi>{by}</bdi>
                </span>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {open && (
        <TermsDialog
          version={open}
          onClose={() => setOpen(undefined)}
          actions={(terms) => (
            <DialogActions closeLabel={m.close()}>
              <Button onClick={() => copy(terms)}>{m.terms_copy()}</Button>
            </DialogActions>
          )}
        />
      )}
    </Section>
  );
}
