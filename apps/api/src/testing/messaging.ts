import { eq, sql } from "drizzle-orm";
import { onTestFinished } from "vitest";
import { sendMessage, sendTextMessage } from "../care/messages/send-message.ts";
import { notifications } from "../care/notifications/tables.ts";
import { serviceReports } from "../identity/service-reports/tables.ts";
import { rowsOf } from "../platform/database/rows-of.ts";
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
      sql`select job.id, job.name, job.data::text, extract(epoch from start_after - created_on)::int as wait
          from pgboss.job join messages on messages.id::text = job.data->>'messageId'
          where job.name in (${sendMessage.name}, ${sendTextMessage.name}) and partner_id = ${laundry.id} order by position`,
    );
    for (const { id, name, data } of jobs) {
      await installation.queue.deleteJob(name, id);
      await sendMessage.run(installation, JSON.parse(data));
    }
    return jobs.map(({ wait }) => wait);
  }

  const messagesOf = async (order) =>
    (await dataOf(laundry.owner.get(`/api/orders/${order.id}/messages`))).messages;
  return {
    ...{ laundry, twilio, smtp, sendAll, messagesOf },
    /** Books with an API key, which vouches for the phone. */
    book: (customerDetails, changes) =>
      laundry.book(
        { customerDetails: { phoneNumber: newPhone(), ...customerDetails }, ...changes },
        laundry.integrator,
      ),
    /** What System status holds: each service's trouble and code, or "working". */
    async services() {
      const rows = await installation.db
        .select()
        .from(serviceReports)
        .where(eq(serviceReports.partnerId, laundry.id));
      const words = ({ failing, trouble, code }) => (failing ? `${trouble} ${code ?? ""}`.trim() : "working");
      return Object.fromEntries(rows.map((row) => [row.service, words(row)]));
    },
    /** The services that the owner has been notified about. */
    async alerts() {
      const rows = await installation.db
        .select()
        .from(notifications)
        .where(eq(notifications.personId, laundry.owner.id));
      return rows.filter(({ kind }) => kind === "service_failed").map(({ details }) => details.service);
    },
    statusesOf: async (order) =>
      (await messagesOf(order)).map(({ kind, channel, fate, reason }) =>
        [kind, channel, fate, reason].filter(Boolean).join(" "),
      ),
  };
}
