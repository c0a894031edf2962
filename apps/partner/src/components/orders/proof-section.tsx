import { urlOf } from "@hamper/domain/routes/url-of";
import { legLabels } from "@hamper/domain/scheduling/leg-kind";
import type { Proof } from "@hamper/domain/stops/proof";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../../api.ts";
import { oneOrder } from "../live-scope.ts";
import { Section } from "../section.tsx";
import { Instant } from "./cells.tsx";

/** The photos that technicians took at an order's stops. Most orders have none, and then it is left out. */
export function ProofSection({ orderId }: { orderId: string }): ReactNode {
  const { data: proofs = [] } = useQuery({
    queryKey: ["orders", "proofs", orderId],
    meta: oneOrder(orderId),
    queryFn: () => api("GET /api/orders/:id/proofs", { params: { id: orderId } }),
  });
  if (proofs.length === 0) return null;
  return (
    <Section title={m.proofs_title()}>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(8rem,1fr))] gap-3">
        {proofs.map((proof) => (
          <Photo key={proof.tapId} proof={proof} />
        ))}
      </div>
    </Section>
  );
}

function Photo({ proof }: { proof: Proof }): ReactNode {
  const url = urlOf("GET /api/taps/:id/photo", { params: { id: proof.tapId } });
  const leg = legLabels[proof.leg]();
  return (
    <figure className="grid content-start gap-1.5">
      <a href={url} target="_blank" rel="noreferrer">
        <img
          src={url}
          alt={m.proofs_alt({ leg, name: proof.technicianName })}
          className="aspect-4/3 w-full rounded-sm border object-cover"
        />
      </a>
      <figcaption className="text-xs">
        <p className="font-medium">{proof.completed ? leg : m.proofs_failed({ leg })}</p>
        {!proof.stands && <p className="text-warning">{m.proofs_not_standing()}</p>}
        <p className="text-muted">
          <bdi>{proof.technicianName}</bdi> · <Instant at={proof.at} />
        </p>
      </figcaption>
    </figure>
  );
}
