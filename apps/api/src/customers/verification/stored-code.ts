import { createHmac, randomInt } from "node:crypto";
import { codeLength, codeLifeMinutes, logInCodeLength } from "@hamper/domain/customers/verification";
import type { Problem } from "@hamper/domain/messages/problems";
import { minuteMs } from "@hamper/domain/time/dubai-time";
import { and, eq, gt, isNull, type SQL } from "drizzle-orm";
import { codes } from "./tables.ts";

export type StoredCode = typeof codes.$inferSelect;

/** A code works for one partner, one phone and one purpose. */
export type CodeKey = Pick<StoredCode, "partnerId" | "phone" | "purpose">;

export function newCode(secret: string, { phone, purpose }: CodeKey): { code: string; codeHash: string } {
  const length = purpose === "log_in" ? logInCodeLength : codeLength;
  const code = String(randomInt(10 ** length)).padStart(length, "0");
  return { code, codeHash: hashCode(secret, phone, code) };
}

/** Keyed, because a plain hash of four digits could be read off a stolen database. */
export function hashCode(secret: string, phone: string, code: string): string {
  return createHmac("sha256", secret).update(`${phone} ${code}`).digest("base64url");
}

export function liveCodeFor({ partnerId, phone, purpose }: CodeKey, now: Date): SQL | undefined {
  return and(eq(codes.partnerId, partnerId), eq(codes.phone, phone), eq(codes.purpose, purpose), isLive(now));
}

export function isLive(now: Date): SQL {
  return gt(codes.sentAt, new Date(now.getTime() - codeLifeMinutes * minuteMs));
}

export function awaitingReport(sendId: string): SQL | undefined {
  return and(eq(codes.sendId, sendId), isNull(codes.outcome));
}

export function problemOf({ outcome }: StoredCode): Problem | null {
  return outcome === "delivered" ? null : outcome;
}
