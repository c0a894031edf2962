import { createHash, randomBytes } from "node:crypto";

/** 144 random bits, safe in an address. */
export function newToken(): string {
  return randomBytes(18).toString("base64url");
}

/** What we store in place of a token. */
export function fingerprint(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}
