import type { Body } from "@hamper/domain/routes/call";
import { queryOptions } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { queryClient } from "../../query-client.ts";

export const channelsQuery = queryOptions({
  queryKey: ["settings", "channels"],
  queryFn: () => api("GET /api/channels"),
});

export async function changeChannel(
  id: string,
  body: Body<"PATCH /api/channels/:id">,
  key: string,
): Promise<void> {
  await api("PATCH /api/channels/:id", { params: { id }, body, key });
  await Promise.all(
    [channelsQuery, { queryKey: ["api-keys"] }].map(({ queryKey }) =>
      queryClient.invalidateQueries({ queryKey }),
    ),
  );
}
