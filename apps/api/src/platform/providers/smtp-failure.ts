import type { Problem } from "@hamper/domain/messages/problems";
import type { SendFailure } from "./send-failure.ts";

export type SmtpError = Error & { code?: string; command?: string; response?: string; responseCode?: number };

/** SMTP's rule: 4xx means try later, and 5xx means never. */
export function smtpFailure(error: SmtpError): SendFailure {
  const { code, responseCode } = error;
  const problem = responseCode ? problemInReply(error, responseCode) : problemOnTheWay(error);
  return {
    problem,
    code: responseCode?.toString() ?? code ?? null,
    retry: responseCode ? responseCode < 500 : problem !== "bad_recipient",
  };
}

function problemOnTheWay({ code, message }: SmtpError): Problem {
  if (code === "EENVELOPE") return "bad_recipient";
  return code === "ETLS" || (code === "ESOCKET" && /\b(ssl|tls|certificate)\b/i.test(message))
    ? "tls"
    : "unavailable";
}

/**
 * Servers save most refusals until the recipient is named, so the command says little. The cause is in the
 * enhanced status (RFC 3463) and the words, once the addresses that they quote are taken out.
 */
function problemInReply({ code, command, response = "" }: SmtpError, reply: number): Problem {
  const status = /^\d{3}[ -][45]\.(\d+\.\d+)/.exec(response)?.[1] ?? "";
  const words = response.replace(/\S*[@/]\S*/g, "");
  const passing = reply < 500;
  const aboutMailbox = command === "RCPT TO" && /^(1\.[0-36]|1\.10|2\.\d+)$/.test(status);

  if (code === "ETLS" || reply === 538 || /starttls|\b(tls|encryption)\b.*required/i.test(words))
    return "tls";
  if (code === "EAUTH") return passing ? "unavailable" : "credentials";
  if (reply === 530 || /authenticat|\bauth\b/i.test(words)) return "sign_in_required";
  if (/\brelay(ing)?\b(?! recipient)/i.test(words) && !aboutMailbox) return "relay_refused";
  if (/^1\.[78]$/.test(status) || /\bsender\b|from address|not verified|send ?as/i.test(words))
    return "sender_refused";
  if (command === "MAIL FROM") return passing ? "unavailable" : "sender_refused";
  if (command !== "RCPT TO") return passing ? "unavailable" : "refused";
  if (passing) return aboutMailbox || reply === 450 ? "recipient_away" : "unavailable";
  const byPolicy = status.startsWith("7.") || (!status && reply === 554);
  return byPolicy ? "refused" : "bad_recipient";
}
