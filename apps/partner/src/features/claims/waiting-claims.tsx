import { m } from "@hamper/messages";
import { lazy, type ReactNode, Suspense } from "react";
import { useClaims } from "./queries.ts";

// The overview is the first screen, and on most days there is no claim.
const ClaimList = lazy(() => import("./claim-list.tsx").then((loaded) => ({ default: loaded.ClaimList })));

export function WaitingClaims(): ReactNode {
  const claims = useClaims({});
  return <Suspense>{claims.length > 0 && <ClaimList title={m.claims_waiting()} claims={claims} />}</Suspense>;
}
