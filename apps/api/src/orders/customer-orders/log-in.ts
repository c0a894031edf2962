import type { CodeRequest, LoggedIn, LogInGuess, SentCode } from "@hamper/domain/customers/verification";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { checkCode } from "../../customers/verification/check-code.ts";
import { sendCode } from "../../customers/verification/send-code.ts";
import type { CodeKey } from "../../customers/verification/stored-code.ts";
import type { Partner } from "../../identity/partners/partner.ts";
import { offersLogIn } from "../../identity/partners/verification-mode.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { lastVerifiedOrder } from "./customer-orders.ts";

/** Never looks the number up, so neither the answer nor its timing says whether it is a customer's. */
export async function sendLogInCode(
  installation: Installation,
  partner: Partner,
  { phoneNumber, channel }: CodeRequest,
  ip: string,
): Promise<SentCode> {
  const answer = await sendCode(installation, logInKey(installation, partner, phoneNumber), channel, ip);
  if (answer.outcome === "outage") throw new Refusal("unavailable", m.msg_log_in_outage());
  return answer;
}

export async function logIn(
  installation: Installation,
  partner: Partner,
  { phoneNumber, code }: LogInGuess,
): Promise<LoggedIn> {
  const key = logInKey(installation, partner, phoneNumber);
  const proof = await checkCode(installation, key, code);
  return { ...proof, customer: await lastVerifiedDetails(installation.db, key) };
}

function logInKey({ config }: Installation, partner: Partner, phone: string): CodeKey {
  if (!offersLogIn(config)) throw new Refusal("not_found", m.msg_log_in_off());
  return { partnerId: partner.id, phone, purpose: "log_in" };
}

async function lastVerifiedDetails(
  db: Database,
  { partnerId, phone }: CodeKey,
): Promise<LoggedIn["customer"]> {
  const last = await lastVerifiedOrder(db, partnerId, phone);
  if (!last) return null;
  const { firstName, lastName, email, company = null } = last.contact;
  return { firstName, lastName, email, company, address: last.address };
}
