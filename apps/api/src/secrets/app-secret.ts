import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { newToken } from "./tokens.ts";

/** The secret kept in the data directory, made at the first start. */
export async function loadAppSecret(dataDir: string): Promise<string> {
  const file = join(dataDir, "app-secret");
  if (!existsSync(file)) {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await writeFile(file, newToken() + newToken(), { mode: 0o600 });
  }
  return readFile(file, "utf8");
}
