import type { Offer } from "@hamper/domain/catalogue/offer";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { Notice } from "../../components/notice.tsx";
import { Placeholder } from "../../components/placeholder.tsx";
import { addService, useDraft } from "../../draft.ts";
import { usePrices } from "../../prices.ts";
import { ServiceCard } from "../../services/service-card.tsx";
import { useLoaded } from "../../use-loaded.ts";
import { leaveServices } from "../progress.ts";
import { StepFrame } from "../step-frame.tsx";

export function ServicesStep({ notice }: { notice: ReactNode }): ReactNode {
  const services = useDraft((draft) => draft.services);
  const offers = usePrices((prices) => prices.offers["seven-step"]);
  return (
    <StepFrame
      number={1}
      title={m.booking_services_title()}
      alert={notice}
      actions={
        services.length > 0 ? (
          <>
            <Estimate />
            <Button look="primary" onClick={leaveServices}>
              {m.booking_continue()}
            </Button>
          </>
        ) : (
          <p className="muted step-idle">{m.booking_cart_empty()}</p>
        )
      }
    >
      {offers.length === 0 && <Notice tone="info">{m.booking_no_services()}</Notice>}
      <div className="stack tight">
        {offers.map((offer) => {
          const added = services.includes(offer);
          return (
            <ServiceCard
              key={offer.id}
              offer={offer}
              added={added}
              locked={added}
              onPress={() => {
                addService(offer);
                leaveServices();
              }}
            >
              <Prices offer={offer} />
            </ServiceCard>
          );
        })}
      </div>
    </StepFrame>
  );
}

const loadLaterSteps = (): Promise<typeof import("../later-steps.tsx")> => import("../later-steps.tsx");

function Prices({ offer }: { offer: Offer }): ReactNode {
  const { data: later, error, retry } = useLoaded(loadLaterSteps);
  if (later) return <later.ServicePrices flow="seven-step" offer={offer} />;
  return <Placeholder failure={error ? m.booking_load_failed() : undefined} retry={retry} />;
}

function Estimate(): ReactNode {
  const { data: later } = useLoaded(loadLaterSteps);
  return later && <later.RunningEstimate flow="seven-step" />;
}
