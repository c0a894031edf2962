import * as v from "valibot";

export const BackupEnvironment = v.object({ BACKUP_COPY_TO: v.optional(v.string()) });

/** The second place to which each daily backup is copied. */
export type CopyPlace = { folder: string };

export function copyPlaceOf({ BACKUP_COPY_TO }: v.InferOutput<typeof BackupEnvironment>): CopyPlace | null {
  return BACKUP_COPY_TO ? { folder: BACKUP_COPY_TO } : null;
}
