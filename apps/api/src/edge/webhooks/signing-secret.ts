import { randomBytes } from "node:crypto";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { unsealOrNull } from "../../platform/secrets/seal.ts";
import type { WebhookRow } from "./tables.ts";

type Sealed = Pick<WebhookRow, "sealedSecret">;

export function newSigningSecret(): string {
  return `whsec_${randomBytes(32).toString("base64")}`;
}

/** False if the webhook's secret was sealed under another `APP_SECRET`. Its events then wait. */
export function canSign(appSecret: string, { sealedSecret }: Sealed): boolean {
  return unsealOrNull(appSecret, sealedSecret) !== null;
}

export function assertCanSign(appSecret: string, webhook: Sealed): void {
  if (!canSign(appSecret, webhook)) throw new Refusal("conflict", m.hooks_secret_unreadable());
}
