import { snippetOf } from "@hamper/domain/embedding/snippet";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { useAccount } from "../../account/queries.ts";
import { CopyField } from "../../components/copy-field.tsx";
import { EmptyState } from "../../components/states.tsx";
import { TrialSnippetNotice } from "../../components/trial-snippet-notice.tsx";
import { PracticeButton } from "../practice/practice-button.tsx";

/** What a laundry with no orders sees: two ways to get one. */
export function FirstBooking(): ReactNode {
  const { iframeUrl } = useAccount();
  const { origin, searchParams } = new URL(iframeUrl);
  const snippet = snippetOf(origin, "iframe", {
    partner: searchParams.get("partner") ?? "",
    label: m.site_book(),
  });
  return (
    <EmptyState title={m.jobs_empty()}>
      <PracticeButton variant="primary" />
      <div className="mt-4 grid w-full max-w-xl gap-3 border-t pt-6">
        <TrialSnippetNotice />
        <CopyField label={m.jobs_snippet()} hint={m.jobs_snippet_hint()} value={snippet} />
      </div>
    </EmptyState>
  );
}
