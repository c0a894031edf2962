import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { ImageIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { describeFailure } from "../../../api.ts";
import { Banner } from "../../../components/banner.tsx";
import { Button } from "../../../components/button.tsx";
import { ConfirmDialog } from "../../../components/confirm-dialog.tsx";
import { saveLogo, storefrontQuery } from "../../../components/settings/queries.ts";
import { toast } from "../../../components/toast.tsx";
import { useWrite } from "../../../components/use-write.ts";
import { shrinkLogo } from "./shrink-upload.ts";
import { identifyFile, UploadButton } from "./upload-button.tsx";

export function LogoField(): ReactNode {
  const logoUrl = useQuery(storefrontQuery).data?.logoUrl;
  const [removing, setRemoving] = useState(false);
  const upload = useWrite({
    send: async (file: File, key) => saveLogo(await shrinkLogo(file), key),
    identify: identifyFile,
    onSuccess: () => toast.success(m.settings_logo_saved()),
  });

  return (
    <>
      {upload.error && <Banner tone="danger">{describeFailure(upload.error)}</Banner>}
      <div className="flex flex-wrap items-center gap-4">
        <div className="flex h-20 w-32 items-center justify-center rounded-sm border bg-canvas p-2 text-muted">
          {logoUrl ? <img src={logoUrl} alt={m.settings_logo()} className="max-h-full" /> : <ImageIcon />}
        </div>
        <div className="grid flex-1 basis-48 gap-2">
          <div className="flex gap-2">
            <UploadButton busy={upload.isPending} onChoose={upload.mutate}>
              {logoUrl ? m.settings_logo_replace() : m.settings_logo_upload()}
            </UploadButton>
            {logoUrl && (
              <Button variant="ghost" onClick={() => setRemoving(true)}>
                {m.settings_remove()}
              </Button>
            )}
          </div>
          <p className="text-muted text-xs">{m.settings_logo_hint()}</p>
        </div>
      </div>
      {removing && (
        <ConfirmDialog
          danger
          title={m.settings_logo_remove_title()}
          description={m.settings_logo_remove_effect()}
          confirmLabel={m.settings_remove()}
          onConfirm={(_, key) => saveLogo(null, key)}
          onClose={() => setRemoving(false)}
        />
      )}
    </>
  );
}
