import type { ApiKey } from "@hamper/domain/partners/api-key";
import { hasFailed, type KeyRequest, requestsKept } from "@hamper/domain/partners/key-request";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { ScrollText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "../../../../api.ts";
import { Checkbox } from "../../../../components/checkbox.tsx";
import { NoMatch } from "../../../../components/no-match.tsx";
import { SearchBox } from "../../../../components/search-box.tsx";
import { Sheet } from "../../../../components/sheet.tsx";
import { EmptyState, Loaded } from "../../../../components/states.tsx";
import { RequestItem } from "./request-item.tsx";

/** Requests are not announced, or a busy key would keep every open screen busy. */
const refreshEveryMs = 5000;

type Props = { apiKey: Pick<ApiKey, "id" | "name">; onClose: () => void };

export function RequestsSheet({ apiKey: { id, name }, onClose }: Props): ReactNode {
  const requests = useQuery({
    queryKey: ["api-keys", id, "requests"],
    queryFn: () => api("GET /api/api-keys/:id/requests", { params: { id } }),
    refetchInterval: refreshEveryMs,
  });
  return (
    <Sheet title={m.requests_of({ name })} onClose={onClose}>
      <Loaded query={requests}>
        {(all) =>
          all.length > 0 ? (
            <Requests all={all} />
          ) : (
            <EmptyState icon={ScrollText} title={m.requests_empty()} description={m.requests_empty_hint()} />
          )
        }
      </Loaded>
    </Sheet>
  );
}

function Requests({ all }: { all: KeyRequest[] }): ReactNode {
  const [search, setSearch] = useState<string>();
  const [failuresOnly, setFailuresOnly] = useState(false);
  const sought = search?.trim().toLowerCase() ?? "";
  const shown = all.filter(
    (request) =>
      (!failuresOnly || hasFailed(request)) && `${request.id} ${request.path}`.toLowerCase().includes(sought),
  );

  function clear(): void {
    setSearch(undefined);
    setFailuresOnly(false);
  }

  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3 border-b p-4 md:px-5">
        <div className="flex-1 basis-56">
          <SearchBox placeholder={m.requests_search()} value={search} onSearch={setSearch} />
        </div>
        <Checkbox
          label={m.requests_failures_only()}
          checked={failuresOnly}
          onChange={({ target }) => setFailuresOnly(target.checked)}
        />
        <p className="basis-full text-muted text-xs">{m.requests_hint(requestsKept)}</p>
      </div>
      {shown.length > 0 ? (
        <ul>
          {shown.map((request) => (
            <RequestItem key={request.id} request={request} />
          ))}
        </ul>
      ) : (
        <NoMatch onClear={clear} />
      )}
    </>
  );
}
