import { m } from "@hamper/messages";
import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { classes } from "../../../components/classes.ts";
import type { Sheet } from "./use-sheet.ts";

/** Pressing a heading selects its column, as Ctrl+Space does. */
export function GridHead({ sheet, isMobile }: { sheet: Sheet; isMobile: boolean }): ReactNode {
  const { columns, shown, selection } = sheet;
  return (
    <thead>
      <tr aria-rowindex={1} className="h-11">
        {columns.map(({ key, label, widthRem, serviceId, isHidden }, column) => (
          <th
            key={key}
            scope="col"
            title={isHidden ? m.grid_service_hidden({ name: label }) : label}
            style={
              isMobile && column === 0
                ? undefined
                : { width: `${isMobile ? Math.max(8, widthRem) : widthRem}rem` }
            }
            className={classes(
              "sticky top-0 cursor-pointer border-e border-b px-2.5 font-medium text-xs last:border-e-0",
              column === 0 ? "start-0 z-3" : "z-2",
              serviceId ? "text-right" : "text-start",
              column >= selection.first && column <= selection.last
                ? "bg-sunken text-ink"
                : "bg-canvas text-muted",
            )}
            onClick={() =>
              selection.select({ row: 0, column }, { row: Math.max(0, shown.length - 2), column })
            }
          >
            <span className="wrap-anywhere line-clamp-2">
              {isHidden && <EyeOff className="me-1 inline size-3" />}
              <bdi>{label}</bdi>
            </span>
          </th>
        ))}
      </tr>
    </thead>
  );
}
