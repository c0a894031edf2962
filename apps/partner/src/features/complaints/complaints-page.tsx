import { m } from "@hamper/messages";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Breadcrumb } from "../../components/breadcrumb.tsx";
import { Button } from "../../components/button.tsx";
import { Page } from "../../components/page.tsx";
import { Tabs } from "../../components/tabs.tsx";
import { useSearchChange } from "../../components/use-search-change.ts";
import { Inbox } from "../chat/inbox.tsx";
import { useUnreadChats } from "../chat/queries.ts";
import { useTicketCounts } from "../support/queries.ts";
import { TicketList } from "../support/ticket-list.tsx";
import { TicketSheet } from "../support/ticket-sheet.tsx";
import { ComplaintList } from "./complaint-list.tsx";
import type { ComplaintSearch } from "./complaint-search.ts";
import { ComplaintSheet } from "./complaint-sheet.tsx";
import { useComplaintCounts } from "./queries.ts";
import { RaiseComplaintDialog } from "./raise-complaint-dialog.tsx";

export function ComplaintsPage(): ReactNode {
  const search = useSearch({ from: "/_shell/complaints" });
  const navigate = useNavigate({ from: "/complaints" });
  const { go } = useSearchChange<ComplaintSearch>();
  const [raising, setRaising] = useState(false);
  const { tab = "complaints", complaint, ticket } = search;
  const tabs = [
    { value: "complaints", label: m.complaint_title(), count: useComplaintCounts()?.open || undefined },
    { value: "support", label: m.support_tickets(), count: useTicketCounts()?.open || undefined },
    { value: "marketplace", label: m.chat_marketplace(), count: useUnreadChats()?.marketplace || undefined },
  ] as const;

  const action =
    tab === "support" ? (
      <Button asChild variant="primary" icon={Plus}>
        <Link to="/help">{m.support_raise()}</Link>
      </Button>
    ) : (
      <Button variant="primary" icon={Plus} onClick={() => setRaising(true)}>
        {m.complaint_raise()}
      </Button>
    );
  return (
    <Page
      title={m.complaint_title()}
      breadcrumb={<Breadcrumb to="/" parent={m.complaint_home()} current={m.complaint_title()} />}
      actions={action}
    >
      <Tabs
        label={m.complaint_tabs()}
        tabs={[...tabs]}
        value={tab}
        onChange={(tab) => navigate({ search: tab === "complaints" ? {} : { tab } })}
      >
        {tab === "complaints" && <ComplaintList search={search} />}
        {tab === "support" && <TicketList page={search.page} />}
        {tab === "marketplace" && (
          <Inbox marketplace search={search} className="h-[calc(var(--screen)-15rem)]" />
        )}
      </Tabs>
      {complaint && <ComplaintSheet id={complaint} onClose={() => go({ complaint: undefined })} />}
      {ticket && <TicketSheet id={ticket} onClose={() => go({ ticket: undefined })} />}
      {raising && <RaiseComplaintDialog onClose={() => setRaising(false)} />}
    </Page>
  );
}
