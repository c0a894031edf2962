import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { classes } from "../../components/classes.ts";
import { ClaimCard } from "./claim-card.tsx";
import { useClaims } from "./queries.ts";

/** An accepted claim is left out: the order itself shows it. */
export function OrderClaims({ orderId }: { orderId: string }): ReactNode {
  const claims = useClaims({ orderId }).filter(({ status }) => status !== "accepted");
  if (claims.length === 0) return null;
  return (
    <section aria-label={m.claims_title()} className="grid gap-2">
      {claims.map((claim) => (
        <ClaimCard
          key={claim.id}
          claim={claim}
          className={classes(
            "rounded-sm border p-3",
            claim.status === "open" && "border-transparent bg-warning-soft",
          )}
        />
      ))}
    </section>
  );
}
