import { addDays, dubaiDate } from "@hamper/domain/time/dubai-time";
import type { Team } from "../simulation/people/open-laundry.ts";
import { readAccounts, setCommission, settleUp } from "../simulation/people/owner/channel-accounts.ts";

const fortnightMinutes = 14 * 24 * 60;

/** The marketplace takes 15%, and each fortnight pays what it owed three days before. */
export async function settleWithChannels({ owner }: Team): Promise<void> {
  const { clock } = owner;
  for (const account of await readAccounts(owner)) await setCommission(account, owner, 15);
  clock.every(fortnightMinutes, async () => {
    for (const account of await readAccounts(owner, addDays(dubaiDate(clock.now()), -3)))
      if (account.closingFils !== 0) await settleUp(account, owner);
  });
}
