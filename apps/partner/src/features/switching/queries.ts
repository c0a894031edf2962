import { formatList } from "@hamper/domain/language/format-list";
import { m } from "@hamper/messages";
import { getLocale } from "@hamper/messages/runtime";
import { queryOptions } from "@tanstack/react-query";
import { api } from "../../api.ts";

export const servicesQuery = queryOptions({
  queryKey: ["settings", "services"],
  queryFn: () => api("GET /api/services", { query: { lang: getLocale() } }),
});

export const importsQuery = queryOptions({
  queryKey: ["orders", "imports"],
  queryFn: () => api("GET /api/order-imports"),
});

const keptShown = 10;

/** Resolves with what to say of it. */
export async function undoImport(id: string, key: string): Promise<string> {
  const { withdrawn, kept } = await api("POST /api/order-imports/:id/undo", { params: { id }, key });
  const done = m.switch_undone({ count: withdrawn });
  const references = formatList(kept.slice(0, keptShown)) + (kept.length > keptShown ? "…" : "");
  return kept.length > 0 ? `${done} ${m.switch_undone_kept({ count: kept.length, references })}` : done;
}
