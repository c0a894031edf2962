import type { IssuedLink } from "@hamper/domain/people/access-link";
import type { ChangedTechnician, Technician } from "@hamper/domain/people/technician";
import type { InvitedUser, User } from "@hamper/domain/people/user";
import type { Body } from "@hamper/domain/routes/call";
import { api } from "../../api.ts";
import { queryClient } from "../../query-client.ts";

export function inviteUser(body: Body<"POST /api/users">, key: string): Promise<InvitedUser> {
  return thenRefresh("users", api("POST /api/users", { body, key }));
}

export function changeUser(id: string, body: Body<"PATCH /api/users/:id">, key: string): Promise<User> {
  return thenRefresh("users", api("PATCH /api/users/:id", { params: { id }, body, key }));
}

export function addTechnician(body: Body<"POST /api/technicians">, key: string): Promise<Technician> {
  return thenRefresh("technicians", api("POST /api/technicians", { body, key }));
}

export function changeTechnician(
  id: string,
  body: Body<"PATCH /api/technicians/:id">,
  key: string,
): Promise<ChangedTechnician> {
  return thenRefresh("technicians", api("PATCH /api/technicians/:id", { params: { id }, body, key }));
}

export function renewLink(list: List, id: string, key: string): Promise<IssuedLink> {
  return thenRefresh(list, api(`POST /api/${list}/:id/link`, { params: { id }, key }));
}

type List = "users" | "technicians";

async function thenRefresh<Data>(list: List, change: Promise<Data>): Promise<Data> {
  const data = await change;
  await queryClient.invalidateQueries({ queryKey: [list] });
  return data;
}
