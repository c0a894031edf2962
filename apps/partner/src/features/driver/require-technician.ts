import { may } from "@hamper/domain/people/roles";
import { redirect } from "@tanstack/react-router";
import { requireAccount } from "../../account/guards.ts";
import { accountQuery, rememberedAccount } from "../../account/queries.ts";

/** A route's `beforeLoad`. The office leaves by a fresh page, since this one may be the phone's saved build. */
export async function requireTechnician(visit: Parameters<typeof requireAccount>[0]): Promise<void> {
  // On a weak signal the stops must not wait for the account, which is refreshed behind them.
  const last = rememberedAccount();
  if (last?.role === "technician") {
    visit.context.queryClient.setQueryData(accountQuery.queryKey, last, { updatedAt: 0 });
  }
  const { account } = await requireAccount(visit);
  if (!may(account.role, "own_stops")) throw redirect({ to: "/", reloadDocument: true, replace: true });
}
