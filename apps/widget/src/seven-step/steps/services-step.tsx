import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { Notice } from "../../components/notice.tsx";
import { addService, useDraft } from "../../draft.ts";
import { usePrices } from "../../prices.ts";
import { ServiceCard } from "../../services/service-card.tsx";
import { leaveServices } from "../progress.ts";
import { StepFrame } from "../step-frame.tsx";

export function ServicesStep({ notice }: { notice: ReactNode }): ReactNode {
  const services = useDraft((draft) => draft.services);
  const offers = usePrices((prices) => prices.offers["seven-step"]);
  return (
    <StepFrame
      number={1}
      title={m.booking_services_title()}
      actions={
        services.length > 0 && (
          <Button look="primary" onClick={leaveServices}>
            {m.booking_continue()}
          </Button>
        )
      }
    >
      {notice}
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
            />
          );
        })}
      </div>
    </StepFrame>
  );
}
