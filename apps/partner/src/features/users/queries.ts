import type { IssuedLink } from "@hamper/domain/people/access-link";
import type { ChangedTechnician, Technician } from "@hamper/domain/people/technician";
import type { ImportAnswer } from "@hamper/domain/people/technician-import-answer";
import type { InvitedUser, User } from "@hamper/domain/people/user";
import type { ApiRequest } from "@hamper/ui/api";
import { fetchData } from "../../api.ts";
import { queryClient } from "../../query-client.ts";

export function inviteUser(json: unknown): Promise<InvitedUser> {
  return change("users", "", { method: "POST", json });
}

export function changeUser(id: string, json: unknown): Promise<User> {
  return change("users", `/${id}`, { method: "PATCH", json });
}

export function addTechnician(json: unknown): Promise<Technician> {
  return change("technicians", "", { method: "POST", json });
}

export function changeTechnician(id: string, json: unknown): Promise<ChangedTechnician> {
  return change("technicians", `/${id}`, { method: "PATCH", json });
}

export function importTechnicians(
  csv: ArrayBuffer,
  { preview }: { preview: boolean },
): Promise<ImportAnswer> {
  const headers = { "content-type": "text/csv" };
  return change("technicians", "/import", { method: "POST", query: { preview }, headers, body: csv });
}

export function renewLink(list: List, id: string): Promise<IssuedLink> {
  return change(list, `/${id}/link`, { method: "POST" });
}

type List = "users" | "technicians";

async function change<Data>(list: List, path: string, request: ApiRequest): Promise<Data> {
  const data = await fetchData<Data>(`/api/${list}${path}`, request);
  await queryClient.invalidateQueries({ queryKey: [list] });
  return data;
}
