import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";

/**
 * Encrypts a credential under the installation's secret. Keep the result in a column named `sealed…`:
 * that is how a restore knows that it needs the same secret.
 */
export function seal(secret: string, text: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", keyFrom(secret), nonce);
  const body = Buffer.concat([cipher.update(text), cipher.final()]);
  return [nonce, body, cipher.getAuthTag()].map((part) => part.toString("base64url")).join(".");
}

/** Throws if the text was sealed under another secret. */
export function unseal(secret: string, sealed: string): string {
  const [nonce = "", body = "", tag = ""] = sealed.split(".");
  const decipher = createDecipheriv("aes-256-gcm", keyFrom(secret), Buffer.from(nonce, "base64url"));
  decipher.setAuthTag(Buffer.from(tag, "base64url"));
  return Buffer.concat([decipher.update(body, "base64url"), decipher.final()]).toString();
}

/** Null if the text was sealed under another secret. */
export function unsealOrNull(secret: string, sealed: string): string | null {
  try {
    return unseal(secret, sealed);
  } catch {
    return null;
  }
}

function keyFrom(secret: string): Buffer {
  return Buffer.from(hkdfSync("sha256", secret, "", "sealed credentials", 32));
}
