import { urlOf } from "@hamper/domain/routes/url-of";
import { legLabels } from "@hamper/domain/scheduling/leg-kind";
import type { Claim } from "@hamper/domain/stops/claim";
import { claimCauseLabels } from "@hamper/domain/stops/claim-cause";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { classes } from "../../components/classes.ts";
import { Instant } from "../../components/orders/cells.tsx";
import { OrderLink } from "../../components/orders/order-link.tsx";
import { RecordedTwice } from "../../components/orders/recorded-twice.tsx";
import { ClaimActions } from "./claim-actions.tsx";
import { ClaimBadge } from "./claim-badge.tsx";
import { describeEffect, describePayment, describeStep } from "./describe-claim.ts";

type Props = { claim: Claim; namesOrder?: boolean; className?: string };

/** What a driver says happened at a stop, and the office's decision on it. */
export function ClaimCard({ claim, namesOrder, className }: Props): ReactNode {
  const {
    orderId,
    reference,
    leg,
    technicianName: name,
    steps,
    payments,
    status,
    decision,
    obstacle,
  } = claim;
  const last = steps.at(-1) ?? { kind: "undo" };
  const heading = m.claims_heading({ name, action: describeStep(leg, last) });
  const effect = describeEffect(claim);
  const twice = claim.effect?.recordedTwice;
  const cause = claimCauseLabels[claim.cause]();
  const photoId = steps.findLast(({ hasPhoto }) => hasPhoto)?.tapId;
  const photo = photoId && urlOf("GET /api/taps/:id/photo", { params: { id: photoId } });
  return (
    <article aria-label={heading} className={classes("flex flex-wrap items-end gap-x-4 gap-y-3", className)}>
      <div className="flex min-w-0 flex-[1_1_22rem] items-start gap-3">
        <div className="wrap-anywhere grid min-w-0 flex-1 gap-1">
          <p className="flex flex-wrap items-center gap-x-2 font-semibold">
            {namesOrder &&
              (orderId ? <OrderLink order={{ id: orderId, ref_no: reference }} /> : <bdi>{reference}</bdi>)}
            <span>{heading}</span>
            {status !== "open" && <ClaimBadge status={status} />}
          </p>
          <p className="text-xs">
            {legLabels[leg]()} · {cause}
          </p>
          <ol className="flex flex-wrap gap-x-3 text-muted text-xs">
            {steps.map((step) => (
              <li key={step.tapId}>
                {describeStep(leg, step)} · <Instant at={step.at} />
              </li>
            ))}
          </ol>
          {payments.map((payment) => (
            <p key={describePayment(payment)} className="font-medium tabular-nums">
              {describePayment(payment)}
            </p>
          ))}
          {steps.map(({ tapId, note }) => note && <Quote key={tapId}>{note}</Quote>)}
          {effect && (
            <p className="text-xs">
              <span className="font-medium">{m.claims_if_accepted()}</span> {effect}
            </p>
          )}
          {orderId && twice && <RecordedTwice orderId={orderId} entry={twice} />}
          {obstacle && obstacle !== cause && <p className="font-medium text-xs">{obstacle}</p>}
          {decision && (
            <p className="text-muted text-xs">
              <bdi>{decision.by}</bdi> · <Instant at={decision.at} />
              {decision.note && (
                <>
                  {" "}
                  · <bdi>{decision.note}</bdi>
                </>
              )}
            </p>
          )}
        </div>
        {photo && (
          <a href={photo} target="_blank" rel="noreferrer" className="order-first shrink-0">
            <img
              src={photo}
              alt={m.proofs_alt({ leg: legLabels[leg](), name })}
              className="size-16 rounded-sm border object-cover"
            />
          </a>
        )}
      </div>
      <ClaimActions claim={claim} />
    </article>
  );
}

function Quote({ children }: { children: string }): ReactNode {
  return (
    <p className="whitespace-pre-line border-line-strong border-s-2 ps-2">
      <bdi>{children}</bdi>
    </p>
  );
}
