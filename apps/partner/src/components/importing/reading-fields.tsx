import type { FileReading } from "@hamper/domain/importing/answer";
import type { Encoding } from "@hamper/domain/importing/request";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { SelectField } from "../form/fields.tsx";
import type { Choices } from "./use-preview.ts";

export type ChoiceProps = { choices: Choices; onChoose: (choices: Choices) => void };
export type ReadingProps = ChoiceProps & { file: FileReading };

// Each choice forgets those that were made about what it changes.

export function EncodingField({ choices, onChoose }: ChoiceProps): ReactNode {
  return (
    <SelectField<Encoding>
      label={m.import_encoding()}
      value={choices.encoding ?? "utf-8"}
      onChange={(encoding) => onChoose({ encoding })}
      options={[
        { value: "utf-8", label: "UTF-8" },
        { value: "windows-1256", label: m.import_encoding_arabic() },
        { value: "windows-1252", label: m.import_encoding_western() },
        { value: "utf-16", label: "UTF-16" },
      ]}
    />
  );
}

export function SheetField({ file, choices, onChoose }: ReadingProps): ReactNode {
  return (
    <SelectField
      label={m.import_sheet()}
      value={choices.sheet ?? file.sheet ?? ""}
      onChange={(sheet) => onChoose({ sheet })}
      options={file.sheets.map((name) => ({ value: name, label: name }))}
    />
  );
}

export function HeaderField({ file, choices, onChoose }: ReadingProps): ReactNode {
  return (
    <SelectField
      label={m.import_header()}
      value={String(choices.header ?? file.header)}
      onChange={(line) => onChoose({ ...choices, header: Number(line), columns: undefined })}
      options={[
        { value: "0", label: m.import_header_none() },
        ...file.topRows.map((row) => ({ value: String(row.line), label: m.import_header_line(row) })),
      ]}
    />
  );
}

export function DatesField({ file, choices, onChoose }: ReadingProps): ReactNode {
  if (!file.doubtfulDate) return null;
  return (
    <SelectField
      label={m.import_dates({ text: file.doubtfulDate })}
      value={choices.dates ?? file.dates ?? ""}
      onChange={(dates) => onChoose({ ...choices, dates: dates || undefined })}
      options={[
        { value: "", label: m.import_dates_choose(), disabled: true },
        { value: "day-first", label: m.import_day_first() },
        { value: "month-first", label: m.import_month_first() },
      ]}
    />
  );
}
