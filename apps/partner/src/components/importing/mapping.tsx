import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { ColumnList } from "./column-list.tsx";
import { DatesField, EncodingField, HeaderField, type ReadingProps, SheetField } from "./reading-fields.tsx";

/** How the file was read, with a way to change each guess. */
export function Mapping(props: ReadingProps): ReactNode {
  const { sheets, columns } = props.file;
  const filled = columns.filter(({ heading, samples }) => heading || samples.length > 0);
  return (
    <section className="grid gap-3">
      <div className="grid grid-cols-2 gap-3 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
        {sheets.length === 0 && <EncodingField {...props} />}
        {sheets.length > 1 && <SheetField {...props} />}
        <HeaderField {...props} />
        <DatesField {...props} />
      </div>
      <div className="grid gap-1.5">
        <h3 className="flex items-baseline justify-between gap-3 font-medium">
          {m.import_columns()}
          <span className="font-normal text-muted text-xs">
            {m.import_columns_used({ used: filled.filter(({ key }) => key).length, all: filled.length })}
          </span>
        </h3>
        <ColumnList {...props} />
      </div>
    </section>
  );
}
