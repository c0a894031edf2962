import { may } from "@hamper/domain/people/roles";
import { redirect } from "@tanstack/react-router";
import { requireAccount } from "../account/guards.ts";

/** A route's `beforeLoad`. The office leaves by a fresh page, since this one may be the phone's saved build. */
export async function requireTechnician(visit: Parameters<typeof requireAccount>[0]): Promise<void> {
  const { account } = await requireAccount(visit);
  if (!may(account.role, "own_stops")) throw redirect({ to: "/", reloadDocument: true, replace: true });
}
