import { m } from "@hamper/messages";

export const backupTroubles = {
  disk_full: m.backup_trouble_disk_full,
  backup_folder: m.backup_trouble_folder,
  backup_storage_refused: m.backup_trouble_storage_refused,
  backup_unfinished: m.backup_trouble_unfinished,
};
