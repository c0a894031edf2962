import type { Channel } from "@hamper/domain/messages/channels";
import { troubleOf } from "@hamper/domain/messages/message-troubles";
import { isServiceProblem } from "@hamper/domain/messages/problems";
import type { Installation } from "../../platform/installation/installation.ts";
import type { SendFailure } from "../../platform/providers/send-failure.ts";
import { reportFailure, reportSuccess } from "./report-service.ts";

/** Tells System status how a channel fared. One bad number or mailbox says nothing about it. */
export async function reportSend(
  installation: Installation,
  { partnerId, channel }: { partnerId: string; channel: Channel },
  failure: SendFailure | null,
): Promise<void> {
  if (!failure) return reportSuccess(installation, partnerId, channel);
  const { problem, code } = failure;
  if (isServiceProblem(problem))
    await reportFailure(installation, partnerId, channel, { trouble: troubleOf(channel, problem), code });
}
