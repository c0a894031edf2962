import type { ApiKey } from "@hamper/domain/partners/api-key";
import { scopeLabels } from "@hamper/domain/partners/scopes";
import { urlOf } from "@hamper/domain/routes/url-of";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { BookOpen, KeyRound, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../../components/button.tsx";
import { ChannelsCard } from "../../../components/channels/channels-card.tsx";
import { ConfirmDialog } from "../../../components/confirm-dialog.tsx";
import { Instant } from "../../../components/orders/cells.tsx";
import { Page } from "../../../components/page.tsx";
import { EmptyState, Loaded } from "../../../components/states.tsx";
import type { Column } from "../../../components/table/column.ts";
import { DataTable } from "../../../components/table/data-table.tsx";
import { toast } from "../../../components/toast.tsx";
import { CreateKeyDialog } from "./create-key-dialog.tsx";
import { apiKeysQuery, revokeApiKey } from "./queries.ts";
import { RequestsButton } from "./requests/requests-button.tsx";
import { RevokedKeys } from "./requests/revoked-keys.tsx";

export function ApiKeysPage(): ReactNode {
  const keys = useQuery(apiKeysQuery);
  const [creating, setCreating] = useState(false);
  const [revoking, setRevoking] = useState<ApiKey>();

  const columns: Column<ApiKey>[] = [
    {
      header: m.panel_name(),
      sort: "name",
      sortValue: ({ name }) => name,
      card: "title",
      cell: ({ name, prefix }) => (
        <>
          <bdi className="wrap-anywhere font-medium">{name}</bdi>
          <div className="font-normal text-muted text-xs">
            <code dir="ltr">{prefix}…</code>
          </div>
        </>
      ),
    },
    {
      header: m.keys_access(),
      sort: "access",
      sortValue: (key) => accessOf(key).join(),
      cell: (key) =>
        accessOf(key).map((line) => (
          <div key={line} className="wrap-anywhere">
            {line}
          </div>
        )),
    },
    {
      header: m.keys_last_used(),
      sort: "used",
      sortValue: ({ lastUsedAt }) => lastUsedAt,
      className: "text-muted",
      cell: ({ lastUsedAt }) => (lastUsedAt ? <Instant at={lastUsedAt} /> : m.keys_never_used()),
    },
    {
      header: m.keys_created(),
      sort: "created",
      sortValue: ({ createdAt }) => createdAt,
      className: "text-muted",
      cell: ({ createdAt }) => <Instant at={createdAt} />,
    },
    {
      header: m.jobs_actions(),
      hideHeader: true,
      card: "corner",
      align: "end",
      cell: (key) => (
        <div className="flex justify-end gap-2">
          <RequestsButton apiKey={key} />
          <Button
            size="sm"
            aria-label={m.keys_revoke_named({ name: key.name })}
            onClick={() => setRevoking(key)}
          >
            {m.keys_revoke()}
          </Button>
        </div>
      ),
    },
  ];
  const actions = (
    <>
      <Button asChild icon={BookOpen}>
        <a href={urlOf("GET /api/docs")} target="_blank" rel="noreferrer">
          {m.keys_reference()}
        </a>
      </Button>
      <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
        {m.keys_create()}
      </Button>
    </>
  );
  return (
    <Page narrow title={m.keys_title()} description={m.keys_description()} actions={actions}>
      <Loaded query={keys}>
        {(rows) => (
          <DataTable
            label={m.keys_title()}
            columns={columns}
            rows={rows}
            rowLabel={({ name }) => name}
            empty={<EmptyState icon={KeyRound} title={m.keys_empty()} description={m.keys_empty_hint()} />}
          />
        )}
      </Loaded>
      <RevokedKeys />
      <ChannelsCard />
      {creating && <CreateKeyDialog onClose={() => setCreating(false)} />}
      {revoking && (
        <ConfirmDialog
          danger
          title={m.keys_revoke_title({ name: revoking.name })}
          description={m.keys_revoke_warning()}
          confirmLabel={m.keys_revoke()}
          onConfirm={(_, key) => revokeApiKey(revoking.id, key).then(() => toast.success(m.keys_revoked()))}
          onClose={() => setRevoking(undefined)}
        />
      )}
    </Page>
  );
}

function accessOf({ channel, scopes }: ApiKey): string[] {
  const limits = scopes?.map((scope) => scopeLabels[scope]());
  return channel ? [m.channel_key_access(channel), ...(limits ?? [])] : (limits ?? [m.keys_full_access()]);
}
