import type { Flow } from "@hamper/domain/catalogue/flow";
import { m } from "@hamper/messages";
import { ListChecks } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../components/button.tsx";
import { useDraft } from "../draft.ts";
import { useTerms } from "../services/use-terms.ts";
import { CountDialog } from "./count-dialog.tsx";
import { useListsGarments } from "./use-lists-garments.ts";

/** The way to every price, and to a count of one's own, which is never required. */
export function CountButton({ flow }: { flow: Flow }): ReactNode {
  // A reload, or Back, may have interrupted a count.
  const [open, setOpen] = useState(() => Boolean(useDraft.getState().counting));
  const { items } = useTerms(flow);
  const listsGarments = useListsGarments();
  if (!listsGarments && items.length === 0 && !open) return null;
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <ListChecks />
        {items.length > 0 ? m.count_change() : m.count_open()}
      </Button>
      {open && <CountDialog flow={flow} onClose={() => setOpen(false)} />}
    </>
  );
}
