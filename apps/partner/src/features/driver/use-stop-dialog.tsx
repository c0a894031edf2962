import { formatAed } from "@hamper/domain/money/fils";
import { amountToCollectFils, isOpen, Stop, stopKey } from "@hamper/domain/stops/stop";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { draftAddress, dropDraft, keepDraft, readDraft } from "../../account/drafts.ts";
import { useAccount } from "../../account/queries.ts";
import { Banner } from "../../components/banner.tsx";
import { CompleteDialog } from "./complete-dialog.tsx";
import { FailDialog } from "./fail-dialog.tsx";
import { ignoreSecondTap } from "./ignore-second-tap.ts";
import { dialogPhotoId, discardPhoto } from "./photo-store.ts";

const dialogs = { complete: CompleteDialog, fail: FailDialog };

const Opened = v.object({ kind: v.picklist(["complete", "fail"]), stop: Stop });
type Opened = v.InferOutput<typeof Opened>;
export type OpenDialog = (kind: Opened["kind"], stop: Stop) => void;

/**
 * The dialog that ends a stop. It comes back after a reload, and stays open if the office takes the stop away
 * meanwhile: the technician is at the door, and what they record then becomes a claim.
 */
export function useStopDialog(stops: Stop[], now: Date): { dialog: ReactNode; open: OpenDialog } {
  const technicianId = useAccount().id;
  const address = draftAddress(technicianId, "stop-dialog");
  const asItIs = (stop: Stop): Stop | undefined => stops.find((other) => stopKey(other) === stopKey(stop));
  const [opened, setOpened] = useState(() => {
    const kept = v.safeParse(v.pipe(v.string(), v.parseJson(), Opened), readDraft(address));
    const state = kept.success && asItIs(kept.output.stop)?.state;
    return kept.success && state !== "completed" && state !== "failed" ? kept.output : undefined;
  });

  function show(next?: Opened): void {
    ignoreSecondTap();
    void discardPhoto(dialogPhotoId(technicianId));
    if (next) keepDraft(address, JSON.stringify(next));
    else dropDraft(address);
    setOpened(next);
  }

  const open: OpenDialog = (kind, stop) => show({ kind, stop });
  if (!opened) return { dialog: null, open };
  const Dialog = dialogs[opened.kind];
  const change = describeChange(opened.stop, asItIs(opened.stop), now);
  const dialog = (
    <Dialog stop={opened.stop} now={now} onClose={() => show()}>
      {change && <Banner tone="warning">{change}</Banner>}
    </Dialog>
  );
  return { dialog, open };
}

/** The dialog hides the page, where the technician would otherwise see this. */
function describeChange(was: Stop, current: Stop | undefined, now: Date): string | undefined {
  if (!current || !isOpen(current)) return current?.lastTap ? undefined : m.stops_changed_meanwhile();
  const dueFils = amountToCollectFils(current, now);
  if (was.leg === "pickup" || dueFils === amountToCollectFils(was, now)) return undefined;
  return m.stops_amount_changed({ amount: formatAed(dueFils) });
}
