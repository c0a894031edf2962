import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { datesToKeep } from "@hamper/domain/backups/dates-to-keep";
import { partnerNamed } from "../../identity/partners/partner.ts";
import type { CopyPlace } from "../../platform/config/backup-environment.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { bucketStore, folderStore } from "./copy-stores.ts";
import { dateInName, savedBackups } from "./saved-backups.ts";

/** Makes sure that the second place holds this backup, byte for byte, and lets old copies go as their originals do. */
export async function copyBackup(
  { db, config }: Installation,
  place: CopyPlace,
  file: string,
): Promise<void> {
  // A restore keeps this id, and a blank installation has another: it never touches the copies of the one it replaced.
  const folder = `hamper-${(await partnerNamed(db, undefined)).id.slice(0, 8)}`;
  const store = "folder" in place ? folderStore(place.folder, folder) : bucketStore(place, folder);
  const name = basename(file);
  const earlier = await store.list();
  if (earlier.includes(name)) return;

  await store.write(name, file);
  if ((await hashOf(await store.read(name))) !== (await hashOf(createReadStream(file)))) {
    await store.remove(name);
    throw new Error("The copy of the backup did not read back as it was written");
  }

  const kept = datesToKeep([...earlier, name].flatMap((copy) => dateInName(config, copy) ?? []));
  const stillHere = (await savedBackups(config)).map((backup) => backup.name);
  for (const copy of earlier) {
    const date = dateInName(config, copy);
    if (date && !kept.has(date) && !stillHere.includes(copy)) await store.remove(copy);
  }
}

async function hashOf(content: AsyncIterable<Uint8Array>): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of content) hash.update(chunk);
  return hash.digest("hex");
}
