import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { TermsDialog } from "../../components/laundry-terms/terms-dialog.tsx";

/** Opens the laundry's terms as they were when an order was booked. */
export function TermsLink({ version }: { version: number }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="link self-start py-1 text-start text-xs" onClick={() => setOpen(true)}>
        {m.terms_booked_under({ version })}
      </button>
      {open && <TermsDialog version={version} onClose={() => setOpen(false)} />}
    </>
  );
}
