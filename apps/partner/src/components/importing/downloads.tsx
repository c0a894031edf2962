import { byteOrderMark, csvLines } from "@hamper/domain/csv";
import { m } from "@hamper/messages";
import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../button.tsx";
import { toastFailure } from "../toast.tsx";
import type { ImportProps } from "./import-props.ts";
import type { Previewed } from "./use-preview.ts";

const longestReadMs = 5 * 60_000;

export function DownloadTemplate({ fileName, rows }: ImportProps["template"]): ReactNode {
  return (
    <Button
      variant="ghost"
      icon={Download}
      className="me-auto"
      onClick={() => saveCsv(fileName, byteOrderMark + csvLines(rows))}
    >
      {m.import_template()}
    </Button>
  );
}

type Props = Pick<ImportProps, "send" | "template"> & { previewed: Previewed };

/** The rows come from a fresh preview, so that no other answer need carry them. */
export function DownloadRefused({ send, template, previewed: { file, choices } }: Props): ReactNode {
  const download = useMutation({
    mutationFn: () =>
      send({
        file,
        query: { ...choices, preview: "true", refused: "true" },
        key: "",
        signal: AbortSignal.timeout(longestReadMs),
      }),
    onSuccess: ({ refusedCsv = "" }) =>
      saveCsv(template.fileName.replace(/\.csv$/, "-to-mend.csv"), refusedCsv),
    onError: toastFailure,
  });
  return (
    <Button size="sm" icon={Download} busy={download.isPending} onClick={() => download.mutate()}>
      {m.import_download_refused()}
    </Button>
  );
}

function saveCsv(fileName: string, csv: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
