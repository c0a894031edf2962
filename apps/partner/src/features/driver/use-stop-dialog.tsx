import { isOpen, type Stop, stopKey } from "@hamper/domain/stops/stop";
import { type ReactNode, useState } from "react";
import { draftAddress, dropDraft, keepDraft, readDraft } from "../../account/drafts.ts";
import { useAccount } from "../../account/queries.ts";
import { CompleteDialog } from "./complete-dialog.tsx";
import { FailDialog } from "./fail-dialog.tsx";
import { dialogPhotoId, discardPhoto } from "./photo-store.ts";

const dialogs = { complete: CompleteDialog, fail: FailDialog };
const kinds = ["complete", "fail"] as const;

type Opened = { kind: keyof typeof dialogs; stop: Stop };
export type OpenDialog = (kind: Opened["kind"], stop: Stop) => void;

const nameOf = ({ kind, stop }: Opened): string => `${kind} ${stopKey(stop)}`;

/**
 * The dialog that ends a stop. It comes back after a reload, and stays open if the office takes the stop away
 * meanwhile: the technician is at the door, and what they record then becomes a claim.
 */
export function useStopDialog(stops: Stop[], now: Date): { dialog: ReactNode; open: OpenDialog } {
  const technicianId = useAccount().id;
  const address = draftAddress(technicianId, "stop-dialog");
  const [opened, setOpened] = useState(() =>
    stops
      .filter(isOpen)
      .flatMap((stop) => kinds.map((kind): Opened => ({ kind, stop })))
      .find((possible) => nameOf(possible) === readDraft(address)),
  );

  function show(next?: Opened): void {
    void discardPhoto(dialogPhotoId(technicianId));
    if (next) keepDraft(address, nameOf(next));
    else dropDraft(address);
    setOpened(next);
  }

  const Dialog = opened && dialogs[opened.kind];
  return {
    dialog: opened && Dialog && <Dialog stop={opened.stop} now={now} onClose={() => show()} />,
    open: (kind, stop) => show({ kind, stop }),
  };
}
