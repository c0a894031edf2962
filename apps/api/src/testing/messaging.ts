import { eq } from "drizzle-orm";
import { onTestFinished } from "vitest";
import { sendMessage, sendTextMessage } from "../care/messages/send-message.ts";
import { messages } from "../care/messages/tables.ts";
import { notifications } from "../care/notifications/tables.ts";
import { serviceReports } from "../identity/service-reports/tables.ts";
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
    const { db, queue } = installation;
    const own = await db
      .select()
      .from(messages)
      .where(eq(messages.partnerId, laundry.id))
      .orderBy(messages.position);
    const queued = await Promise.all(
      [sendMessage, sendTextMessage].map(({ name }) =>
        queue.findJobs(name, { data: { partnerId: laundry.id } }),
      ),
    );
    const jobs = own.flatMap(({ id }) => queued.flat().filter(({ data }) => data.messageId === id));
    for (const { id, name, data } of jobs) {
      await queue.deleteJob(name, id);
      await sendMessage.run(installation, data);
    }
    return jobs.map(({ startAfter, createdOn }) => Math.round((startAfter - createdOn) / 1000));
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
