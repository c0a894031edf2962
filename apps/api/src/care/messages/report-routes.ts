import type { MessageStatus } from "@hamper/domain/messages/message-status";
import { eq } from "drizzle-orm";
import { reportSend } from "../../identity/service-reports/report-send.ts";
import type { Api } from "../../platform/http/api.ts";
import { handleReports, type Report } from "../../platform/http/twilio-reports.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { type Attempt, advanceMessage } from "./advance-message.ts";
import { recordFailure } from "./record-failure.ts";
import { messages } from "./tables.ts";

export function reportRoutes(api: Api, installation: Installation): void {
  const { config } = installation;
  handleReports(api, config, "POST /api/messages/:id/tries/:tries/status", (attempt, report) =>
    recordReport(installation, attempt, report),
  );
  handleReports(api, config, "POST /api/message-tests/:partnerId/:channel/status", async (test, report) => {
    if (report !== "sent") await reportSend(installation, test, report === "delivered" ? null : report);
  });
}

const unsettled: MessageStatus[] = ["sending", "sent", "unconfirmed"];

/** The first report of delivery or failure settles a try, and any after it changes nothing. */
async function recordReport(installation: Installation, attempt: Attempt, report: Report): Promise<void> {
  const { db } = installation;
  if (typeof report === "string") {
    const moved = await advanceMessage(db, attempt, report === "sent" ? ["unconfirmed"] : unsettled, {
      status: report,
    });
    if (moved) await reportSend(installation, moved, null);
    return;
  }
  const [message] = await db.select().from(messages).where(eq(messages.id, attempt.id));
  // WhatsApp has had its chance, and an SMS is quicker than another try.
  const failure = message?.channel === "whatsapp" ? { ...report, retry: false } : report;
  await recordFailure(installation, attempt, unsettled, failure);
}
