import { maxImportMegabytes, maxImportRows } from "@hamper/domain/importing/limits";
import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import { FileSpreadsheet } from "lucide-react";
import type { ReactNode } from "react";
import { classes } from "../classes.ts";

/** The input covers the box, so a file can be dropped anywhere on it. */
export function FileChoice({ name, onChoose }: { name?: string; onChoose: (file: File) => void }): ReactNode {
  return (
    <label
      className={classes(
        "relative flex items-center rounded-md border border-line-strong border-dashed bg-canvas outline-brand-text hover:bg-sunken has-focus-visible:outline-2",
        name ? "flex-wrap gap-x-2 px-3 py-2.5" : "flex-col gap-1.5 px-5 py-8 text-center",
      )}
    >
      <FileSpreadsheet className={classes("text-muted", !name && "size-6")} />
      <bdi className="wrap-anywhere font-medium">{name ?? m.import_choose()}</bdi>
      <span className={name ? "ms-auto text-brand-text" : "text-muted text-xs"}>
        {name
          ? m.import_choose_another()
          : m.import_limits({ rows: formatNumber(maxImportRows), megabytes: maxImportMegabytes })}
      </span>
      <input
        type="file"
        // Other spreadsheets can be chosen too, so that the answer can say how to save them.
        accept=".xlsx,.xlsm,.csv,.tsv,.txt,.xls,.ods,.numbers"
        className="absolute inset-0 size-full cursor-pointer opacity-0"
        onChange={({ target }) => {
          if (target.files?.[0]) onChoose(target.files[0]);
          // The same file may be chosen again once it is mended.
          target.value = "";
        }}
      />
    </label>
  );
}
