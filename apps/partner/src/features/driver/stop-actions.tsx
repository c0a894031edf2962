import { canUndo } from "@hamper/domain/stops/arrange-stops";
import type { Stop } from "@hamper/domain/stops/stop";
import { nextTapKinds, type TapAction } from "@hamper/domain/stops/tap";
import { m } from "@hamper/messages";
import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Banner } from "../../components/banner.tsx";
import { Button, type ButtonProps } from "../../components/button.tsx";
import { toast } from "../../components/toast.tsx";
import type { OpenDialog } from "./use-stop-dialog.tsx";
import { useTap } from "./use-tap.ts";

type Props = { stop: Stop; now: Date };

export function StopActions({
  stop,
  now,
  isNext,
  onOpen,
}: Props & { isNext: boolean; onOpen: OpenDialog }): ReactNode {
  const tap = useTapWithoutForm(stop);
  const kind = nextTapKinds[stop.state];
  if (stop.state === "on_hold") return <Banner tone="neutral">{m.stops_on_hold()}</Banner>;
  if (!kind) {
    return (
      <Banner tone="neutral">{stop.state === "not_ready" ? m.move_not_ready() : m.stops_no_address()}</Banner>
    );
  }

  const complete = stop.leg === "pickup" ? m.stops_collected : m.stops_delivered;
  const label = { start: m.stops_start, arrive: m.stops_arrived, complete }[kind]();
  const goOn = (): void => (kind === "complete" ? onOpen(kind, stop) : tap({ kind }));

  return (
    <div className="-mb-2 grid gap-1">
      <Button
        variant={isNext ? "primary" : "secondary"}
        className="h-14! rounded-md! text-lg!"
        onClick={goOn}
      >
        {label}
      </Button>
      <div className="-mx-2 flex justify-between">
        <Button variant="ghost" size="lg" className="px-2!" onClick={() => onOpen("fail", stop)}>
          {m.stops_fail()}
        </Button>
        <UndoButton stop={stop} now={now} variant="ghost" className="px-2!" />
      </div>
    </div>
  );
}

export function UndoButton({ stop, now, ...look }: Props & ButtonProps): ReactNode {
  const tap = useTapWithoutForm(stop);
  const tapId = stop.lastTap?.id;
  if (!tapId || !canUndo(stop, now)) return null;
  return (
    <Button size="lg" icon={Undo2} onClick={() => tap({ kind: "undo", tapId })} {...look}>
      {m.stops_undo()}
    </Button>
  );
}

function useTapWithoutForm(stop: Stop): (action: TapAction) => void {
  const tap = useTap(stop);
  return (action) => void tap(action).catch(() => toast.error(m.stops_not_saved()));
}
