import { resolve } from "node:path";
import * as v from "valibot";

export const BackupEnvironment = v.object({
  DAILY_BACKUP: v.optional(v.picklist(["true", "false"], "Please give true or false"), "true"),
  BACKUP_COPY_TO: v.optional(
    v.pipe(
      v.string(),
      v.check(
        (place) => !place.includes("://") || /^s3:\/\/[a-z\d][\w.-]+(\/[\w./-]*)?$/.test(place),
        "Please give a folder, or an address such as s3://bucket/folder",
      ),
    ),
  ),
  BACKUP_S3_ACCESS_KEY_ID: v.optional(v.string()),
  BACKUP_S3_SECRET_ACCESS_KEY: v.optional(v.string()),
  BACKUP_S3_REGION: v.optional(
    v.pipe(v.string(), v.regex(/^[\w-]+$/, "Please give a region, such as me-central-1")),
    "us-east-1",
  ),
  BACKUP_S3_URL: v.optional(
    v.pipe(
      v.string(),
      v.regex(
        /^https?:\/\/[^/?#]+\/?$/,
        "Please give an address with no path, such as https://s3.example.com",
      ),
    ),
  ),
});

export type Bucket = {
  /** Ends with the bucket's name. */
  endpoint: string;
  prefix: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
};

/** The second place, to which each daily backup is copied. */
export type CopyPlace = { folder: string } | Bucket;

export function copyPlaceOf(environment: v.InferOutput<typeof BackupEnvironment>): CopyPlace | null {
  const { BACKUP_COPY_TO: place, BACKUP_S3_REGION: region } = environment;
  if (!place) return null;
  if (environment.DAILY_BACKUP === "false")
    throw new Error("BACKUP_COPY_TO: There is nothing to copy while DAILY_BACKUP is false");
  if (!place.startsWith("s3://")) return { folder: resolve(place) };

  const { BACKUP_S3_ACCESS_KEY_ID: accessKeyId, BACKUP_S3_SECRET_ACCESS_KEY: secretAccessKey } = environment;
  if (!accessKeyId || !secretAccessKey)
    throw new Error("BACKUP_COPY_TO: Please set BACKUP_S3_ACCESS_KEY_ID and BACKUP_S3_SECRET_ACCESS_KEY too");
  const [bucket, ...folders] = place.slice("s3://".length).split("/").filter(Boolean);
  const endpoint = new URL(`/${bucket}`, environment.BACKUP_S3_URL ?? `https://s3.${region}.amazonaws.com`)
    .href;
  return {
    endpoint,
    prefix: folders.map((name) => `${name}/`).join(""),
    region,
    accessKeyId,
    secretAccessKey,
  };
}
