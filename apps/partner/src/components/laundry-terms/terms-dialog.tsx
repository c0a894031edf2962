import type { TermsVersion } from "@hamper/domain/laundry-terms/laundry-terms";
import { describeMoment } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../../api.ts";
import { Dialog } from "../dialog.tsx";
import { Loaded } from "../states.tsx";
import { TermsText } from "./terms-text.tsx";

type Props = { version: number; onClose: () => void; actions?: (terms: TermsVersion) => ReactNode };

/** One version of the terms, as it was published. */
export function TermsDialog({ version, onClose, actions }: Props): ReactNode {
  const query = useQuery({
    queryKey: ["terms", version],
    queryFn: () => api("GET /api/terms/:version", { params: { version: String(version) } }),
  });
  return (
    <Dialog
      wide
      title={m.terms_version_title({ version })}
      description={
        query.data && m.terms_published({ when: describeMoment(new Date(query.data.publishedAt)) })
      }
      onClose={onClose}
    >
      <Loaded query={query}>
        {(terms) => (
          <>
            <TermsText terms={terms} />
            {actions?.(terms)}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
