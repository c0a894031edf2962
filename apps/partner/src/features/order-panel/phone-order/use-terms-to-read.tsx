import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Banner } from "../../../components/banner.tsx";
import { termsQuery } from "../../../components/laundry-terms/queries.ts";
import { TermsText } from "../../../components/laundry-terms/terms-text.tsx";
import { Section } from "../../../components/section.tsx";

type TermsToRead = {
  /** The version on the screen, or 0. */
  version: number;
  section: ReactNode;
  /** Says so if they have changed since the form opened, when the caller may have heard others. */
  banner: ReactNode;
  /** False if there is nothing new to show, and the refusal must speak for itself. */
  showNew: () => Promise<boolean>;
};

/** The laundry's own terms, to read out to a caller. */
export function useTermsToRead(): TermsToRead {
  const { data: terms, isFetchedAfterMount, refetch } = useQuery(termsQuery);
  const version = terms?.version ?? 0;
  const [first, setFirst] = useState<number>();
  if (first === undefined && isFetchedAfterMount) setFirst(version);

  async function showNew(): Promise<boolean> {
    const { data } = await refetch();
    setFirst(version);
    return Boolean(data && data.version !== version);
  }

  return {
    version,
    showNew,
    section: terms && (
      <Section title={m.terms_read_out()}>
        <TermsText terms={terms} />
      </Section>
    ),
    banner: terms && first !== undefined && first !== version && (
      <Banner tone="warning">
        {m.terms_changed_office()} {m.phone_order_price_changed()}
      </Banner>
    ),
  };
}
