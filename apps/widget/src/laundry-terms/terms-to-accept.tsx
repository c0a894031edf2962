import { m } from "@hamper/messages";
import { type ReactNode, useEffect } from "react";
import { Notice } from "../components/notice.tsx";
import { Pending } from "../components/pending.tsx";
import { storefront } from "../storefront.ts";
import { useLoaded } from "../use-loaded.ts";
import { loadTerms, useShownTerms } from "./shown-terms.ts";
import { TermsCard, termsCardId } from "./terms-card.tsx";

/** The laundry's terms, on the step that confirms. One that has none is asked for nothing. */
export function TermsToAccept(): ReactNode {
  const { terms } = useShownTerms();
  if (terms) return <TermsCard title={m.terms_ours()} terms={terms} />;
  return storefront.termsVersion && <LoadingTerms />;
}

function LoadingTerms(): ReactNode {
  const { data: loaded, error, retry } = useLoaded(loadTerms);
  return !loaded && <Pending error={error} retry={retry} />;
}

/** Stands by the button, since the terms themselves may be scrolled out of sight. */
export function TermsAcceptance(): ReactNode {
  const { terms, changed } = useShownTerms();
  useEffect(() => {
    if (changed && terms) goToTerms();
  }, [changed, terms]);
  if (!terms) return null;
  if (changed) return <Notice tone="warning">{m.terms_changed()}</Notice>;
  return (
    <p className="terms-acceptance">
      {m.terms_accepting()}{" "}
      <button type="button" className="link" onClick={goToTerms}>
        {m.terms_read()}
      </button>
    </p>
  );
}

function goToTerms(): void {
  const card = document.getElementById(termsCardId);
  card?.scrollIntoView({ block: "nearest" });
  card?.focus({ preventScroll: true });
}
