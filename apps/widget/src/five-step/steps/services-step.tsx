import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Notice } from "../../components/notice.tsx";
import { CountButton } from "../../count/count-button.tsx";
import { ServicePrices } from "../../count/service-prices.tsx";
import { addService, removeService, useDraft } from "../../draft.ts";
import { usePrices } from "../../prices.ts";
import { ServiceCard } from "../../services/service-card.tsx";
import { goTo, lockedServiceId, useProgress } from "../progress.ts";
import { useProblems } from "../use-problems.ts";

export function ServicesStep(): ReactNode {
  const { services, cleared } = useDraft();
  const checked = useProgress((progress) => progress.checked);
  const problem = useProblems().services.services;
  const offers = usePrices((prices) => prices.offers["five-step"]);
  const lockedOffer = services.find(({ id }) => id === lockedServiceId);
  if (offers.length === 0) return <Notice tone="info">{m.booking_no_services()}</Notice>;

  return (
    <>
      <Notice tone="info">
        <strong>{m.five_no_listing()}</strong>
        {lockedOffer && <p>{m.five_always_included({ service: lockedOffer.name })}</p>}
      </Notice>
      {checked && problem && <Notice tone="warning">{problem}</Notice>}
      <div className="stack">
        <CountButton flow="five-step" />
        {offers.map((offer) => {
          const added = services.includes(offer);
          return (
            <ServiceCard
              key={offer.id}
              offer={offer}
              added={added}
              locked={offer === lockedOffer}
              onPress={() => (added ? removeService(offer) : addService(offer))}
            >
              <ServicePrices flow="five-step" offer={offer} />
            </ServiceCard>
          );
        })}
      </div>
      {cleared.delivery && (
        <div className="wizard-alert">
          <Notice tone="warning">
            <p>{cleared.delivery}</p>
            <button type="button" className="link" onClick={() => goTo("schedule")}>
              {m.five_choose_delivery()}
            </button>
          </Notice>
        </div>
      )}
    </>
  );
}
