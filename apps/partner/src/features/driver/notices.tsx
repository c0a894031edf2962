import { describeTap } from "@hamper/domain/stops/tap";
import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { CircleCheck, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { useAccount } from "../../account/queries.ts";
import type { Tone } from "../../components/badge.tsx";
import { Banner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";
import { type Logbook, type Setback, unsentCount, writeLogbook } from "./logbook.ts";
import { NewsNotice } from "./news-notice.tsx";

export function SignalNotice({ error, logbook }: { error: Error; logbook: Logbook }): ReactNode {
  const count = unsentCount(logbook);
  return (
    <div className="mx-auto max-w-lg px-3 pb-2 text-sm">
      <Banner tone="neutral" icon={WifiOff}>
        {errorText(error, count > 0 ? m.stops_offline_waiting({ count }) : m.stops_offline())}
      </Banner>
    </div>
  );
}

/** What the technician must not miss. Each stays until they have read it. */
export function Notices({ logbook }: { logbook: Logbook }): ReactNode {
  const decided = logbook.claims.filter(
    ({ id, status }) => status !== "open" && !logbook.readClaimIds.includes(id),
  );
  const isDecided = (orderId: string): boolean => decided.some((claim) => claim.orderId === orderId);
  const withoutSetbacks = ({ setbacks }: Logbook, orderId: string | null): Setback[] =>
    setbacks.filter(({ tap }) => tap.orderId !== orderId);
  // For each order, the last tap that did not count.
  const setbacks = [...new Map(logbook.setbacks.map((setback) => [setback.tap.orderId, setback])).values()];

  return (
    <>
      <NewsNotice logbook={logbook} />
      {decided.map(({ id, orderId, reference, leg, last, status, note }) => (
        <Notice
          key={id}
          tone={status === "accepted" ? "success" : "warning"}
          title={(status === "accepted" ? m.stops_claim_accepted : m.stops_claim_set_aside)({
            reference,
            action: describeTap({ leg, deed: last }),
          })}
          dismiss={(saved) => ({
            readClaimIds: [...saved.readClaimIds, id],
            setbacks: withoutSetbacks(saved, orderId),
          })}
        >
          {note}
        </Notice>
      ))}
      {setbacks
        .filter(({ tap }) => !isDecided(tap.orderId))
        .map(({ tap, outcome, reason }) => (
          <Notice
            key={tap.orderId}
            tone={outcome === "conflict" ? "warning" : "danger"}
            title={(outcome === "conflict" ? m.stops_setback_conflict : m.stops_setback_refused)({
              reference: tap.reference,
              action: describeTap(tap),
            })}
            dismiss={(saved) => ({ setbacks: withoutSetbacks(saved, tap.orderId) })}
          >
            {reason}
          </Notice>
        ))}
      {logbook.lostPhotos.map(({ tapId, reference }) => (
        <Notice
          key={tapId}
          title={reference ? m.stops_photo_lost_for({ reference }) : m.stops_photo_lost()}
          dismiss={({ lostPhotos }) => ({ lostPhotos: lostPhotos.filter((photo) => photo.tapId !== tapId) })}
        >
          {m.stops_photo_lost_rest()}
        </Notice>
      ))}
    </>
  );
}

type NoticeProps = {
  tone?: Tone;
  title: string;
  dismiss: (logbook: Logbook) => Partial<Logbook>;
  children: string;
};

function Notice({ tone = "warning", title, dismiss, children }: NoticeProps): ReactNode {
  const technicianId = useAccount().id;
  return (
    <Banner
      tone={tone}
      icon={tone === "success" ? CircleCheck : undefined}
      action={
        <Button size="lg" onClick={() => writeLogbook(technicianId, dismiss)}>
          {m.stops_setback_dismiss()}
        </Button>
      }
    >
      <p className="font-medium text-sm">{title}</p>
      <p className="wrap-anywhere text-sm">
        <bdi>{children}</bdi>
      </p>
    </Banner>
  );
}
