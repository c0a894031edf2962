import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { api } from "../../../api.ts";
import { ImportDialog } from "../../../components/importing/import-dialog.tsx";

export function ImportTechnicians({ onClose }: { onClose: () => void }): ReactNode {
  const rows = [
    [m.import_column_name(), m.import_column_phone(), m.import_column_status()],
    ["Ali Hassan", "050 123 4567", m.users_active()],
    ["مريم سعيد", "055 765 4321", m.users_inactive()],
  ];
  return (
    <ImportDialog
      title={m.import_title()}
      description={m.import_description()}
      template={{ fileName: "technicians.csv", rows }}
      send={(request) => api("POST /api/technicians/import", request)}
      topics={["technicians"]}
      onClose={onClose}
    />
  );
}
