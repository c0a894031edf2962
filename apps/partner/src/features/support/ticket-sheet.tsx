import type { TicketFile } from "@hamper/domain/support/ticket";
import { m } from "@hamper/messages";
import { Check, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { CaseNotes } from "../../components/cases/case-notes.tsx";
import { CaseStatus } from "../../components/cases/case-status.tsx";
import { Instant } from "../../components/orders/cells.tsx";
import { Section } from "../../components/section.tsx";
import { Sheet } from "../../components/sheet.tsx";
import { Loaded } from "../../components/states.tsx";
import { toastFailure } from "../../components/toast.tsx";
import { offerUndo } from "../../components/undo.tsx";
import { useWrite } from "../../components/use-write.ts";
import { replyToTicket, useTicket } from "./queries.ts";

export function TicketSheet({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const query = useTicket(id);
  const ticket = query.data;
  return (
    <Sheet
      title={ticket ? m.support_named({ ticket: ticket.ticketId }) : m.support_untitled()}
      badge={ticket && <CaseStatus status={ticket.status} />}
      onClose={onClose}
    >
      <Loaded query={query}>{(ticket) => <Details ticket={ticket} />}</Loaded>
    </Sheet>
  );
}

function Details({ ticket }: { ticket: TicketFile }): ReactNode {
  const open = ticket.status === "open";
  const setOpen = (isOpen: boolean, key: string): Promise<unknown> =>
    replyToTicket(ticket.id, { status: isOpen ? "open" : "resolved" }, key);
  const toggle = useWrite({
    shown: open,
    send: setOpen,
    onSuccess: (_, isOpen) =>
      offerUndo(m.panel_saved({ reference: ticket.ticketId }), (key) => setOpen(!isOpen, key)),
    onError: toastFailure,
  });
  return (
    <div className="wrap-anywhere">
      <Section title={ticket.subject}>
        <p className="-mt-2 text-muted text-xs">
          <bdi>{ticket.raisedBy}</bdi> · <Instant at={ticket.createdAt} />
        </p>
        <p dir="auto" className="whitespace-pre-line">
          {ticket.details}
        </p>
        <Button
          icon={open ? Check : RotateCcw}
          busy={toggle.isPending}
          onClick={() => toggle.mutate(!open)}
          className="self-start"
        >
          {open ? m.complaint_resolve() : m.complaint_reopen()}
        </Button>
      </Section>
      <Section title={m.support_replies()}>
        <CaseNotes
          key={ticket.id}
          caseId={ticket.id}
          notes={ticket.replies}
          label={m.support_reply()}
          submitLabel={m.chat_send()}
          onAdd={(note, key) => replyToTicket(ticket.id, note, key)}
        />
      </Section>
    </div>
  );
}
