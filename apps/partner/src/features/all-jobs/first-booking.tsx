import { snippetOf } from "@hamper/domain/embedding/snippet";
import { m } from "@hamper/messages";
import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { useAccount } from "../../account/queries.ts";
import { Button } from "../../components/button.tsx";
import { CopyField } from "../../components/copy-field.tsx";
import { EmptyState } from "../../components/states.tsx";

/** What a laundry with no orders sees: two ways to get one. */
export function FirstBooking(): ReactNode {
  const { bookingUrl, iframeUrl } = useAccount();
  const { origin, searchParams } = new URL(iframeUrl);
  const snippet = snippetOf(origin, "iframe", {
    partner: searchParams.get("partner") ?? "",
    label: m.site_book(),
  });
  return (
    <EmptyState title={m.jobs_empty()}>
      <Button asChild variant="primary" icon={ExternalLink}>
        <a href={bookingUrl} target="_blank" rel="noreferrer">
          {m.jobs_test_booking()}
        </a>
      </Button>
      <div className="mt-4 w-full max-w-xl border-t pt-6">
        <CopyField label={m.jobs_snippet()} hint={m.jobs_snippet_hint()} value={snippet} />
      </div>
    </EmptyState>
  );
}
