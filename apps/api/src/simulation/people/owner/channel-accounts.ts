import type { Dealings } from "@hamper/domain/channel-money/payout";
import type { ChannelStatement } from "@hamper/domain/channel-money/statement";
import { addDays, dubaiDate, type IsoDate } from "@hamper/domain/time/dubai-time";
import { insistWithKey } from "../insist.ts";
import type { Person } from "../person.ts";
import { defineScreen } from "../screen.ts";

type Account = ChannelStatement & Dealings;

export const channelAccounts = defineScreen<Account>({
  read: (me) => readAccounts(me),
  label: ({ channel, owedFils, version }) => `${channel.name} owing ${owedFils} after ${version}`,
  withinMinutes: 30,
  errands: {
    voidPayout: {
      chance: 0.3,
      when: ({ payouts }) => payouts.length > 0,
      run: ({ channel: { id }, payouts }, { api, random }) =>
        insistWithKey(random, (key) =>
          api("POST /api/channels/:id/voids", {
            params: { id },
            body: { payoutId: payouts[0]?.id ?? 0 },
            key,
          }),
        ),
    },
    recordPayout: { chance: 0.5, when: ({ closingFils }) => closingFils !== 0, run: settleUp },
    setCommission: {
      chance: 0.5,
      when: () => true,
      run: (account, me) =>
        setCommission(account, me, me.random.pick([0, 10, 12.5, 17.35]), me.random.below(3)),
    },
  },
});

/** Each channel's account up to a day, or up to now. */
export async function readAccounts({ api }: Person, to?: IsoDate): Promise<Account[]> {
  const accounts = [];
  for (const statement of await api("GET /api/channel-statements", { query: { to } }))
    accounts.push({
      ...statement,
      ...(await api("GET /api/channels/:id/dealings", { params: statement.channel })),
    });
  return accounts;
}

export function setCommission(
  { channel: { id }, commissionPercent: expectedPercent }: Account,
  { api, random, clock }: Person,
  percent: number,
  daysBack = 0,
): Promise<unknown> {
  const body = { percent, since: addDays(dubaiDate(clock.now()), -daysBack), expectedPercent };
  return insistWithKey(random, (key) =>
    api("PUT /api/channels/:id/commission", { params: { id }, body, key }),
  );
}

export function settleUp(
  { channel: { id }, closingFils, version }: Account,
  { api, random, clock }: Person,
): Promise<unknown> {
  const body = {
    direction: closingFils > 0 ? "received" : "paid",
    amountFils: Math.abs(closingFils),
    date: dubaiDate(clock.now()),
    reference: `TRF-${10_000 + random.below(90_000)}`,
    expectedVersion: version,
  } as const;
  return insistWithKey(random, (key) =>
    api("POST /api/channels/:id/payouts", { params: { id }, body: { key, ...body } }),
  );
}
