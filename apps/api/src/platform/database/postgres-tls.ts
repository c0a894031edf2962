import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { ConnectionOptions } from "node:tls";

export type Tls = ConnectionOptions | false;

const modes = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
const defaultFiles = { sslrootcert: "root.crt", sslcert: "postgresql.crt", sslkey: "postgresql.key" };
type FileSetting = keyof typeof defaultFiles;

/**
 * Reads `sslmode` and its files as libpq does, into the ways of connecting to try in turn. Our two drivers
 * would each read them their own way, so the address comes back without them.
 */
export function readTls(address: string, env: NodeJS.ProcessEnv): { url: string; choices: Tls[] } {
  const [base = "", query] = address.split(/\?(.*)/);
  const settings = new URLSearchParams(query);
  const take = (name: string): string | undefined => {
    const value = settings.get(name) || env[`PG${name.toUpperCase()}`];
    settings.delete(name);
    return value || undefined;
  };

  const root = take("sslrootcert");
  const isVerifiedByDefault = take("ssl") === "true" || root === "system";
  const mode = take("sslmode") ?? (isVerifiedByDefault ? "verify-full" : "prefer");
  if (!modes.includes(mode)) throw new Error(`DATABASE_URL: sslmode must be one of ${modes.join(", ")}`);
  if (root === "system" && mode !== "verify-full")
    throw new Error("DATABASE_URL: sslrootcert=system needs sslmode=verify-full");
  const [cert, key] = [take("sslcert"), take("sslkey")];
  const url = settings.size > 0 ? `${base}?${settings}` : base;
  if (mode === "disable") return { url, choices: [false] };

  const tls = {
    ...verification(mode, root === "system" ? undefined : readFile("sslrootcert", root)),
    cert: readFile("sslcert", cert),
    key: readFile("sslkey", key),
  };
  return { url, choices: mode === "allow" ? [false, tls] : mode === "prefer" ? [tls, false] : [tls] };
}

/** With no authority of the host's own, the public ones vouch. Anyone can get their word, so the name must match too. */
function verification(mode: string, ca: string | undefined): ConnectionOptions {
  if (!ca) return { rejectUnauthorized: mode.startsWith("verify") };
  return {
    ca,
    rejectUnauthorized: true,
    ...(mode !== "verify-full" && { checkServerIdentity: () => undefined }),
  };
}

function readFile(setting: FileSetting, named: string | undefined): string | undefined {
  const path = named ?? join(homedir(), ".postgresql", defaultFiles[setting]);
  if (existsSync(path)) return readFileSync(path, "utf8");
  if (named) throw new Error(`DATABASE_URL: ${setting} names ${named}, which is not there`);
  return undefined;
}
