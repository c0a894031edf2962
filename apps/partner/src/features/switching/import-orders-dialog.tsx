import { addDays, dubaiDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useMay } from "../../account/queries.ts";
import { api } from "../../api.ts";
import { ImportDialog } from "../../components/importing/import-dialog.tsx";
import { refreshOrders } from "../../components/orders/queries.ts";
import { offerUndo } from "../../components/undo.tsx";
import { undoImport } from "./queries.ts";

export function ImportOrdersDialog({ onClose }: { onClose: () => void }): ReactNode {
  const queryClient = useQueryClient();
  const mayUndo = useMay()("books");
  const day = (offset: number): string => addDays(dubaiDate(new Date()), offset);
  const rows = [
    [
      m.switch_ticket(),
      m.import_column_name(),
      m.import_column_phone(),
      m.address(),
      m.switch_received(),
      m.switch_promised(),
      m.import_column_status(),
      m.switch_description(),
      m.switch_column_total(),
      m.switch_column_paid(),
    ],
    [
      "4417",
      "Ali Hassan",
      "050 123 4567",
      "",
      day(-2),
      day(0),
      m.status_ready(),
      m.switch_description_example(),
      78,
      78,
    ],
    [
      "4418",
      "مريم سعيد",
      "055 765 4321",
      "Villa 12, Al Barsha",
      day(-1),
      day(2),
      m.switch_stage_received(),
      m.switch_laundry(),
      120,
      50,
    ],
  ];
  return (
    <ImportDialog
      title={m.switch_import_title()}
      description={m.switch_import_about()}
      template={{ fileName: "open-orders.csv", rows }}
      send={(request) => api("POST /api/orders/import", request)}
      topics={["orders"]}
      onImported={({ importId, counts }) => {
        if (importId && mayUndo)
          offerUndo(m.switch_imported({ count: counts.added }), (key) =>
            undoImport(importId, key).finally(() => refreshOrders(queryClient)),
          );
      }}
      onClose={onClose}
    />
  );
}
