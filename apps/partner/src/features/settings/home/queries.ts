import { queryOptions } from "@tanstack/react-query";
import { api } from "../../../api.ts";
import { queryClient } from "../../../query-client.ts";

export const homeKitQuery = queryOptions({
  queryKey: ["settings", "home"],
  queryFn: () => api("GET /api/settings/home"),
});

export async function uploadPhoto(file: Blob, key: string): Promise<string> {
  const { id } = await api("POST /api/settings/photos", { file, key });
  await queryClient.invalidateQueries(homeKitQuery);
  return id;
}

export async function deletePhoto(id: string, key: string): Promise<void> {
  await api("DELETE /api/settings/photos/:id", { params: { id }, key });
  await queryClient.invalidateQueries(homeKitQuery);
}
