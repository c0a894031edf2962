import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { makePrivateFolder, secretFile } from "../disk/data-directory.ts";
import { syncFolder } from "../disk/sync-path.ts";
import { newToken } from "./tokens.ts";

/** The secret kept in the data directory, made at the first start. */
export async function loadAppSecret(dataDir: string): Promise<string> {
  const file = secretFile(dataDir);
  if (!existsSync(file)) {
    await makePrivateFolder(dataDir);
    await writeFile(file, newToken() + newToken(), { mode: 0o600, flag: "wx", flush: true }).catch(
      (error: NodeJS.ErrnoException) => {
        // Another server that shares the directory was first.
        if (error.code !== "EEXIST") throw error;
      },
    );
    await syncFolder(dataDir);
  }
  const secret = await readFile(file, "utf8");
  if (!secret.trim())
    throw new Error(
      `${file} is empty. Put the secret back, set APP_SECRET, or delete the file to get a new one.`,
    );
  return secret;
}
