import { createHmac } from "node:crypto";
import { codeLifeMinutes } from "@hamper/domain/customers/verification";
import { minuteMs } from "@hamper/domain/scheduling/dubai-time";
import { and, eq, gt, type SQL } from "drizzle-orm";
import { codes } from "./tables.ts";

/** A code works for one partner, one phone and one purpose. */
export type CodeKey = Pick<typeof codes.$inferSelect, "partnerId" | "phone" | "purpose">;

/** Keyed, because a plain hash of four digits could be read off a stolen database. */
export function hashCode(secret: string, phone: string, code: string): string {
  return createHmac("sha256", secret).update(`${phone} ${code}`).digest("base64url");
}

export function liveCodeFor({ partnerId, phone, purpose }: CodeKey, now: Date): SQL | undefined {
  return and(
    eq(codes.partnerId, partnerId),
    eq(codes.phone, phone),
    eq(codes.purpose, purpose),
    gt(codes.sentAt, new Date(now.getTime() - codeLifeMinutes * minuteMs)),
  );
}
