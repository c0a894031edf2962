import { m } from "@hamper/messages";
import { addressTroubles } from "../addresses/address-troubles.ts";
import { backupTroubles } from "../backups/backup-troubles.ts";
import { cardTroubles } from "../cards/card-troubles.ts";
import { messageTroubles } from "../messages/message-troubles.ts";

/** Why a service failed, in the owner's words. The keys are stored. */
export const troubleWords = {
  unreachable: m.status_trouble_unreachable,
  bad_answer: m.status_trouble_bad_answer,
  ...addressTroubles,
  ...messageTroubles,
  ...cardTroubles,
  ...backupTroubles,
} satisfies Record<string, () => string>;

export type Trouble = keyof typeof troubleWords;
