import { sql } from "drizzle-orm";
import { onTestFinished } from "vitest";
import { rowsOf } from "../database/rows-of.ts";
import { sendMessage } from "../messages/send-message.ts";
import { newPhone } from "./bookings.ts";
import { dataOf } from "./client.ts";
import { createLaundry } from "./laundry.ts";
import { startSmtp } from "./smtp.ts";
import { startTwilio } from "./twilio.ts";

/** A live laundry whose Twilio is the stand-in, and whose SMTP server is local. */
export async function createMessagingLaundry({ env, ...options } = {}) {
  const [twilio, smtp] = await Promise.all([startTwilio(), startSmtp()]);
  onTestFinished(() => Promise.all([twilio.close(), smtp.close()]));
  const laundry = await createLaundry({
    ...options,
    env: { PUBLIC_URL: "https://laundry.example", ...twilio.env, ...smtp.env, ...env },
  });
  const { installation } = laundry;

  /** Runs the laundry's waiting sends once, due or not, and returns how many seconds each was to wait. */
  async function sendAll() {
    const jobs = await rowsOf(
      installation.db,
      sql`select job.id, job.data::text, extract(epoch from start_after - created_on)::int as wait
          from pgboss.job join messages on messages.id::text = job.data->>'messageId'
          where job.name = ${sendMessage.name} and partner_id = ${laundry.id} order by position`,
    );
    for (const { id, data } of jobs) {
      await installation.queue.deleteJob(sendMessage.name, id);
      await sendMessage.run(installation, JSON.parse(data));
    }
    return jobs.map(({ wait }) => wait);
  }

  const messagesOf = async (order) =>
    (await dataOf(laundry.owner.get(`/api/orders/${order.id}/messages`))).messages;
  return {
    ...{ laundry, twilio, smtp, sendAll, messagesOf },
    /** Books with an API key, which vouches for the phone. */
    book: (customerDetails) =>
      laundry.book({ customerDetails: { phoneNumber: newPhone(), ...customerDetails } }, laundry.integrator),
    fatesOf: async (order) =>
      (await messagesOf(order)).map(({ kind, channel, fate, reason }) =>
        [kind, channel, fate, reason].filter(Boolean).join(" "),
      ),
  };
}
