import { describeTap } from "@hamper/domain/stops/tap";
import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { useAccount } from "../../account/queries.ts";
import { Banner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";
import { type Logbook, type Setback, unsentCount, type WaitingPhoto, writeLogbook } from "./logbook.ts";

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

/** For each order, the last tap that did not count. It stays until the technician has read it. */
export function Setbacks({ setbacks }: { setbacks: Setback[] }): ReactNode {
  const technicianId = useAccount().id;
  const dismiss = (orderId: string): Promise<void> =>
    writeLogbook(technicianId, (logbook) => ({
      setbacks: logbook.setbacks.filter(({ tap }) => tap.orderId !== orderId),
    }));

  const latest = new Map(setbacks.map((setback) => [setback.tap.orderId, setback]));
  return [...latest].map(([orderId, { tap, outcome, reason }]) => {
    const describe = outcome === "conflict" ? m.stops_setback_conflict : m.stops_setback_refused;
    return (
      <Banner
        key={orderId}
        tone={outcome === "conflict" ? "warning" : "danger"}
        action={
          <Button size="lg" onClick={() => dismiss(orderId)}>
            {m.stops_setback_dismiss()}
          </Button>
        }
      >
        <p className="font-medium text-sm">
          {describe({ reference: tap.reference, action: describeTap(tap) })}
        </p>
        <p className="text-sm">{reason}</p>
      </Banner>
    );
  });
}

export function LostPhotos({ photos }: { photos: WaitingPhoto[] }): ReactNode {
  const technicianId = useAccount().id;
  const dismiss = (tapId: string): Promise<void> =>
    writeLogbook(technicianId, ({ lostPhotos }) => ({
      lostPhotos: lostPhotos.filter((photo) => photo.tapId !== tapId),
    }));

  return photos.map(({ tapId, reference }) => (
    <Banner
      key={tapId}
      tone="warning"
      action={
        <Button size="lg" onClick={() => dismiss(tapId)}>
          {m.stops_setback_dismiss()}
        </Button>
      }
    >
      <p className="font-medium text-sm">
        {reference ? m.stops_photo_lost_for({ reference }) : m.stops_photo_lost()}
      </p>
      <p className="text-sm">{m.stops_photo_lost_rest()}</p>
    </Banner>
  ));
}
