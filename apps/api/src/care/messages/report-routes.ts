import { Id, wholeNumberText } from "@hamper/domain/input/fields";
import type { Channel } from "@hamper/domain/messages/channels";
import type { MessageStatus } from "@hamper/domain/messages/message-status";
import { eq } from "drizzle-orm";
import * as v from "valibot";
import { reportSend } from "../../identity/service-reports/report-send.ts";
import type { Api } from "../../platform/http/api.ts";
import { type Report, reportRoute } from "../../platform/http/twilio-reports.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { type Attempt, advanceMessage } from "./advance-message.ts";
import { recordFailure } from "./record-failure.ts";
import { messages } from "./tables.ts";

const aboutMessage = {
  path: "/api/messages/:id/tries/:tries/status",
  params: v.object({ id: Id, tries: wholeNumberText(1, 1000) }),
};

const aboutTest = {
  path: "/api/message-tests/:partnerId/:channel/status",
  params: v.object({ partnerId: Id, channel: v.picklist(["sms", "whatsapp"]) }),
};

export function messageReportPath({ id, tries }: Attempt): string {
  return `/api/messages/${id}/tries/${tries}/status`;
}

export function testReportPath(partnerId: string, channel: Channel): string {
  return `/api/message-tests/${partnerId}/${channel}/status`;
}

export function reportRoutes(api: Api, installation: Installation): void {
  const { config } = installation;
  reportRoute(api, config, aboutMessage, (attempt, report) => hearReport(installation, attempt, report));
  reportRoute(api, config, aboutTest, async (test, report) => {
    if (report !== "sent") await reportSend(installation, test, report === "delivered" ? null : report);
  });
}

const unsettled: MessageStatus[] = ["sending", "sent", "unconfirmed"];

/** The first report of delivery or failure settles a try, and any after it changes nothing. */
async function hearReport(installation: Installation, attempt: Attempt, report: Report): Promise<void> {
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
