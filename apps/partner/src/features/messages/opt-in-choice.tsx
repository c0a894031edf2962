import type { WhatsappOptIn } from "@hamper/domain/messages/whatsapp-opt-in";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useAccount } from "../../account/queries.ts";
import { Checkbox } from "../../components/checkbox.tsx";
import { Instant } from "../../components/orders/cells.tsx";
import { toastFailure } from "../../components/toast.tsx";
import { useWrite } from "../../components/use-write.ts";
import { optInQuery, setOptIn } from "./queries.ts";

/** Takes down what a customer says about WhatsApp, above what has been said so far. */
export function OptInChoice({ orderId, version }: { orderId: string; version: number }): ReactNode {
  const { data } = useQuery(optInQuery(orderId, version));
  const laundry = useAccount().partner.name;
  const change = useWrite({
    send: (optedIn: boolean, key) => setOptIn(orderId, optedIn, key),
    shown: data?.optedIn,
    onError: toastFailure,
  });
  if (!data?.offered && !data?.optedIn) return null;
  return (
    <div>
      <Checkbox
        label={m.msg_opt_in_office({ laundry })}
        checked={change.isPending ? change.variables : data.optedIn}
        onChange={({ target }) => change.isPending || change.mutate(target.checked)}
      />
      <ul className="ps-6.5 text-muted text-xs">
        {!data.optedIn && <li>{m.msg_opt_in_none()}</li>}
        {data.records.map((record, position) => (
          <OptInRecord key={position} {...record} />
        ))}
      </ul>
    </div>
  );
}

function OptInRecord({ optedIn, businessName, at, actor }: WhatsappOptIn["records"][number]): ReactNode {
  return (
    <li>
      {optedIn ? m.msg_opt_in_given({ laundry: businessName }) : m.msg_opt_in_withdrawn()} ·{" "}
      <Instant at={at} />
      {actor.name && ` · ${m.msg_opt_in_recorded_by({ name: actor.name })}`}
    </li>
  );
}
