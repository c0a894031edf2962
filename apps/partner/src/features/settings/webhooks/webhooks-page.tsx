import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { Plus, Webhook } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../../components/button.tsx";
import { channelsQuery } from "../../../components/channels/queries.ts";
import { Page } from "../../../components/page.tsx";
import { EmptyState, Loaded } from "../../../components/states.tsx";
import { webhooksQuery } from "./queries.ts";
import { WebhookCard } from "./webhook-card.tsx";
import { WebhookDialog } from "./webhook-dialog.tsx";

export function WebhooksPage(): ReactNode {
  const webhooks = useQuery(webhooksQuery);
  const channels = useQuery(channelsQuery);
  const [adding, setAdding] = useState(false);
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
      {m.hooks_add()}
    </Button>
  );
  return (
    <Page narrow title={m.hooks_title()} description={m.hooks_about()} actions={add}>
      <Loaded query={webhooks}>
        {(rows) =>
          rows.length > 0 ? (
            rows.map((webhook) => <WebhookCard key={webhook.id} webhook={webhook} />)
          ) : (
            <div className="card">
              <EmptyState icon={Webhook} title={m.hooks_empty()} description={m.hooks_empty_hint()} />
            </div>
          )
        }
      </Loaded>
      {adding && (
        <Loaded query={channels}>
          {(data) => <WebhookDialog channels={data} onClose={() => setAdding(false)} />}
        </Loaded>
      )}
    </Page>
  );
}
