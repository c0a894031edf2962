import { m } from "@hamper/messages";

export const backupTroubles = {
  disk_full: m.backup_trouble_disk_full,
};
