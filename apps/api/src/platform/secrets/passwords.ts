import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

/** One of OWASP's scrypt settings. A stored hash starts with the name of the setting that made it. */
const setting = { name: "scrypt-14-8-5", N: 2 ** 14, r: 8, p: 5 };

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  return [setting.name, salt, (await derive(password, salt)).toString("base64url")].join(":");
}

/** Takes as long with no stored hash, so that timing does not tell which emails have an account. */
export async function passwordMatches(password: string, stored: string | null | undefined): Promise<boolean> {
  const [, salt = "", hash] = stored?.split(":") ?? [];
  const derived = await derive(password, salt);
  return hash !== undefined && timingSafeEqual(derived, Buffer.from(hash, "base64url"));
}

function derive(password: string, salt: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize("NFKC"), salt, 32, setting, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}
