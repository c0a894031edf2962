import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../../../../api.ts";
import { Banner } from "../../../../components/banner.tsx";
import { Instant } from "../../../../components/orders/cells.tsx";
import { RequestsButton } from "./requests-button.tsx";

/** A revoked key leaves the table, but a program that was never given its successor goes on calling. */
export function RevokedKeys(): ReactNode {
  const { data: keys = [] } = useQuery({
    queryKey: ["api-keys", "revoked"],
    queryFn: () => api("GET /api/revoked-api-keys"),
  });
  return keys.map((key) => (
    <Banner key={key.id} action={<RequestsButton apiKey={key} />}>
      <p className="wrap-anywhere">{m.requests_revoked({ name: key.name })}</p>
      <p className="flex flex-wrap gap-x-2 text-xs">
        <code dir="ltr">{key.prefix}…</code>
        <Instant at={key.lastTriedAt} />
      </p>
    </Banner>
  ));
}
