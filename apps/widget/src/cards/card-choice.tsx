import type { CardOffer } from "@hamper/domain/cards/card";
import { m } from "@hamper/messages";
import { type ReactNode, useEffect } from "react";
import { api } from "../api.ts";
import { ChoiceGroup } from "../components/choice-group.tsx";
import { Notice } from "../components/notice.tsx";
import { Pending } from "../components/pending.tsx";
import { useDraft } from "../draft.ts";
import { isPractice } from "../page-options.ts";
import { storefront } from "../storefront.ts";
import { useLoaded } from "../use-loaded.ts";
import { useCardDraft } from "./card-draft.ts";
import { CardForm } from "./card-form.tsx";

const loadOffer = (): Promise<CardOffer> =>
  isPractice ? Promise.resolve(null) : api("GET /api/cards/offer");

/** Offers to save a card. Its children stand in where the laundry has no Stripe, and in a practice. */
export function CardChoice({ children }: { children: ReactNode }): ReactNode {
  const { data: offer, error, retry } = useLoaded(loadOffer);
  if (offer === undefined) return <Pending error={error} retry={retry} />;
  return offer ? <Methods {...offer} /> : children;
}

function Methods({ publishableKey, live }: NonNullable<CardOffer>): ReactNode {
  const { method = "card", accepted, problem } = useCardDraft();
  const consent = useDraft((draft) => draft.frequency) === "once" ? m.card_consent : m.card_consent_repeating;
  useEffect(() => useCardDraft.setState({ method }), [method]);
  return (
    <>
      <ChoiceGroup
        legend={m.card_how_to_pay()}
        layout="row"
        value={method}
        onChange={(chosen) => useCardDraft.setState({ method: chosen, problem: undefined })}
        choices={[
          { value: "card" as const, label: m.card_by_card() },
          { value: "on_delivery" as const, label: m.five_pay_on_delivery() },
        ]}
      />
      {method === "on_delivery" ? (
        <Notice tone="info">{m.five_pay_on_delivery_text()}</Notice>
      ) : (
        <div className="stack">
          {!live && <Notice tone="info">{m.card_test_mode()}</Notice>}
          {accepted ? <Accepted /> : <CardForm publishableKey={publishableKey} />}
          {problem && (
            <div ref={reveal}>
              <Notice tone="danger">{problem}</Notice>
            </div>
          )}
          <small>{consent({ laundry: storefront.name })}</small>
        </div>
      )}
    </>
  );
}

/** On a phone, the button that was pressed is a screen below. */
function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}

function Accepted(): ReactNode {
  return (
    <Notice tone="info">
      <p>{m.card_accepted()}</p>
      <button type="button" className="link" onClick={() => useCardDraft.setState({ accepted: undefined })}>
        {m.card_use_another()}
      </button>
    </Notice>
  );
}
