import { randomUUID } from "node:crypto";
import { createReadStream, createWriteStream, openAsBlob } from "node:fs";
import { access, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { minuteMs } from "@hamper/domain/time/dubai-time";
import { S3mini } from "s3mini";
import type { Bucket } from "../../platform/config/backup-environment.ts";
import { entriesOf, makePrivateFolder } from "../../platform/disk/data-directory.ts";
import { renameDurably } from "../../platform/disk/sync-path.ts";
import { removeUnfinished } from "./saved-backups.ts";

/** Files by name. One that is being written is not there until it is whole. */
type Store = {
  list(): Promise<string[]>;
  write(name: string, file: string): Promise<unknown>;
  read(name: string): Promise<AsyncIterable<Uint8Array>>;
  remove(name: string): Promise<unknown>;
};

export function folderStore(place: string, folderName: string): Store {
  const folder = join(place, folderName);
  return {
    list: async () => (await entriesOf(folder)).map(({ name }) => name),
    async write(name, file): Promise<void> {
      // A drive that is unplugged must not become a folder on the first disk.
      await access(dirname(place));
      await makePrivateFolder(folder);
      await removeUnfinished(folder);
      const unfinished = join(folder, `${name}.${randomUUID()}.part`);
      await pipeline(createReadStream(file), createWriteStream(unfinished, { mode: 0o600, flush: true }));
      await renameDurably(unfinished, join(folder, name));
    },
    read: async (name) => createReadStream(join(folder, name)),
    remove: (name) => rm(join(folder, name), { force: true }),
  };
}

export function bucketStore({ prefix, ...account }: Bucket, folderName: string): Store {
  const bucket = new S3mini({ ...account, requestAbortTimeout: 30 * minuteMs });
  const folder = `${prefix}${folderName}/`;
  return {
    list: async () =>
      ((await bucket.listObjects("/", folder)) ?? []).map(({ Key }) => Key.slice(folder.length)),
    write: async (name, file) =>
      bucket.putAnyObject(folder + name, await openAsBlob(file), "application/gzip"),
    async read(name): Promise<AsyncIterable<Uint8Array>> {
      const body = (await bucket.getObjectResponse(folder + name))?.body;
      if (!body) throw new Error("The copy of the backup was not there to read back");
      return body;
    },
    remove: (name) => bucket.deleteObject(folder + name),
  };
}
