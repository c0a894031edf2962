import { formatNumber } from "@hamper/domain/language/format-number";
import {
  type ImportAnswer,
  maxImportBytes,
  maxImportMegabytes,
  maxImportRows,
} from "@hamper/domain/people/technician-import-answer";
import { ApiError } from "@hamper/domain/routes/client";
import { m } from "@hamper/messages";
import { randomId } from "@hamper/ui/random-id";
import { useMutation } from "@tanstack/react-query";
import { FileSpreadsheet } from "lucide-react";
import type { ReactNode } from "react";
import { describeFailure } from "../../../api.ts";
import { Banner } from "../../../components/banner.tsx";
import { Button } from "../../../components/button.tsx";
import { Dialog, DialogActions } from "../../../components/dialog.tsx";
import { LoadingState } from "../../../components/states.tsx";
import { toast } from "../../../components/toast.tsx";
import { useWrite } from "../../../components/use-write.ts";
import { importTechnicians } from "../queries.ts";
import { ImportPreview } from "./import-preview.tsx";

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const preview = useMutation({ mutationFn: previewFile });
  const saving = useWrite({
    send: (csv: ArrayBuffer, key) => importTechnicians(csv, { preview: false, key }),
    shown: preview.submittedAt,
    onSuccess: ({ rows, refusals }) => {
      toast.success(m.import_done({ added: rows.length, skipped: refusals.length }));
      onClose();
    },
  });
  const error = preview.error ?? saving.error;
  const ready = preview.data?.rows.length ? preview.data : undefined;

  return (
    <Dialog
      wide
      title={m.import_title()}
      description={m.import_description({
        rows: formatNumber(maxImportRows),
        megabytes: maxImportMegabytes,
      })}
      onClose={onClose}
    >
      <FileChoice
        chosen={preview.variables}
        onChoose={(file) => {
          saving.reset();
          preview.mutate(file);
        }}
      />
      {error && <Banner tone="danger">{describeFailure(error)}</Banner>}
      {preview.isPending && <LoadingState />}
      {preview.data && <ImportPreview {...preview.data} />}
      <DialogActions>
        <Button
          variant="primary"
          disabled={!ready}
          busy={saving.isPending}
          onClick={() => ready && saving.mutate(ready.csv)}
        >
          {ready
            ? m.kit_with_count({ label: m.technicians_import(), count: ready.rows.length })
            : m.technicians_import()}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** Keeps the bytes, so that what was previewed is what gets imported even if the file is saved again. */
async function previewFile(file: File): Promise<ImportAnswer & { csv: ArrayBuffer }> {
  if (file.size > maxImportBytes) {
    throw new ApiError("too_large", m.import_too_large({ megabytes: maxImportMegabytes }));
  }
  const csv = await file.arrayBuffer();
  return { ...(await importTechnicians(csv, { preview: true, key: randomId() })), csv };
}

/** The input covers the box, so a file can be dropped anywhere on it. */
function FileChoice({ chosen, onChoose }: { chosen?: File; onChoose: (file: File) => void }): ReactNode {
  return (
    <label className="relative flex items-center justify-center gap-2 rounded-md border border-line-strong border-dashed bg-canvas p-5 outline-brand-text hover:bg-sunken has-focus-visible:outline-2">
      <FileSpreadsheet className="text-muted" />
      <span className="wrap-anywhere font-medium">
        {chosen ? m.import_choose_another({ name: chosen.name }) : m.import_choose()}
      </span>
      <input
        type="file"
        accept=".csv,.tsv,.txt"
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
