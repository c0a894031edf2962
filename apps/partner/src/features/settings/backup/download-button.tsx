import { assertSuccess } from "@hamper/domain/routes/client";
import { urlOf } from "@hamper/domain/routes/url-of";
import { m } from "@hamper/messages";
import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { accountHeaders } from "../../../api.ts";
import { Button } from "../../../components/button.tsx";
import { toastFailure } from "../../../components/toast.tsx";

/** A plain link would show nothing for the minute that the file can take to make, nor why it failed. */
export function DownloadButton(): ReactNode {
  const { isPending, mutate } = useMutation({ mutationFn: download, onError: toastFailure });
  return (
    <div className="flex flex-wrap items-center gap-3">
      <Button variant="primary" icon={Download} busy={isPending} onClick={() => mutate()}>
        {m.backup_download()}
      </Button>
      <p role="status" className="text-muted">
        {isPending && m.backup_preparing()}
      </p>
    </div>
  );
}

async function download(): Promise<void> {
  const response = await fetch(urlOf("GET /api/backup"), { headers: accountHeaders() });
  if (!response.ok) assertSuccess(await response.json());
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = /filename="(.+)"/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? "";
  link.click();
  // Safari reads the file only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
