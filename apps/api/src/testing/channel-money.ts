import { randomUUID } from "node:crypto";
import { reworkCommission } from "../money/channels/rework-commission.ts";
import { billingLaundry } from "./billing.ts";
import { newPhone } from "./bookings.ts";
import { dataOf } from "./client.ts";

/** A laundry that sells through Souq Wash too. */
export async function channelLaundry() {
  const laundry = await billingLaundry();
  const souq = await laundry.connect("Souq Wash");
  const byChannel = { method: "channel" };
  const { owner, installation } = laundry;
  const path = `/api/channels/${souq.id}`;
  const account = async (query = "") => (await dataOf(souq.get(`/api/channel-statements?${query}`)))[0];
  const dealings = () => dataOf(owner.get(`${path}/dealings`));

  /** Sets the rate, and does the work that this leaves waiting. */
  async function setRate(percent, since = "2027-01-01", changes = {}) {
    const { commissionPercent: expectedPercent } = await account();
    const answer = await owner.put(`${path}/commission`, { percent, since, expectedPercent, ...changes });
    for (const { data } of await installation.queue.findJobs(reworkCommission.name, {
      data: { channelId: souq.id },
    }))
      await reworkCommission.run(installation, data);
    return answer;
  }

  async function payOut(amountFils, changes) {
    const usual = { key: randomUUID(), direction: "received", date: "2027-01-11" };
    const { version: expectedVersion } = await dealings();
    return owner.post(`${path}/payouts`, { ...usual, amountFils, expectedVersion, ...changes });
  }

  return {
    ...laundry,
    ...{ account, dealings, setRate, payOut },
    voidPayout: ({ id }) => owner.post(`${path}/voids`, { payoutId: id }),
    souq,
    /** An order of the channel's, with an estimate of AED 69. */
    sell: (channel = souq) => laundry.book({ customerDetails: { phoneNumber: newPhone() } }, channel),
    take: (order, fils, changes, by = souq) => laundry.pay(order, fils, { ...byChannel, ...changes }, by),
    giveBack: (order, fils, changes, by = souq) =>
      laundry.refund(order, fils, { ...byChannel, ...changes }, by),
  };
}
