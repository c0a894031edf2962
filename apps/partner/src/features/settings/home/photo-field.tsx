import { keptPhotos, photoPath } from "@hamper/domain/partners/photo";
import { m } from "@hamper/messages";
import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { describeFailure } from "../../../api.ts";
import { Banner } from "../../../components/banner.tsx";
import { IconButton } from "../../../components/button.tsx";
import { ConfirmDialog } from "../../../components/confirm-dialog.tsx";
import type { Bound } from "../../../components/form/binding.ts";
import { Radio } from "../../../components/form/choices.tsx";
import { useWrite } from "../../../components/use-write.ts";
import { deletePhoto, uploadPhoto } from "./queries.ts";
import { shrinkHomePhoto } from "./shrink-upload.ts";
import { identifyFile, UploadButton } from "./upload-button.tsx";

type Props = Bound<string | null> & { photoIds: string[]; savedId: string | null };

const tile =
  "grid aspect-4/3 place-items-center overflow-hidden rounded-sm border text-muted text-xs outline-brand-text outline-offset-2 has-checked:outline-2 has-focus-visible:outline-4";

/** An upload only joins the choices, so the page's photo is saved, discarded and changed back like any other field. */
export function PhotoField({ photoIds, savedId, name, value, error, onChange }: Props): ReactNode {
  const [deleting, setDeleting] = useState<string>();
  const upload = useWrite({
    send: async (file: File, key) => uploadPhoto(await shrinkHomePhoto(file), key),
    identify: identifyFile,
    onSuccess: (id) => onChange(id),
  });
  const choice = { name, value: value ?? "", onChange: (id: string) => onChange(id || null) };

  return (
    <>
      {upload.error && <Banner tone="danger">{describeFailure(upload.error)}</Banner>}
      {error && <Banner tone="danger">{error}</Banner>}
      {(photoIds.length > 0 || value) && (
        <fieldset aria-label={m.home_photo()} className="grid grid-cols-3 gap-2.5">
          <Radio {...choice} hideButton option="" className={tile}>
            {m.home_photo_none()}
          </Radio>
          {photoIds.map((id, index) => (
            <div key={id} className="relative">
              <Radio {...choice} hideButton option={id} className={tile}>
                <img src={photoPath(id)} alt="" className="aspect-4/3 w-full object-cover" />
                <span className="sr-only">{m.home_photo_numbered({ number: index + 1 })}</span>
              </Radio>
              {id !== value && id !== savedId && (
                <IconButton
                  icon={Trash2}
                  size="sm"
                  variant="secondary"
                  label={m.home_photo_delete({ number: index + 1 })}
                  className="absolute end-1 top-1"
                  onClick={() => setDeleting(id)}
                />
              )}
            </div>
          ))}
        </fieldset>
      )}
      <div className="grid justify-items-start gap-2">
        <UploadButton busy={upload.isPending} onChoose={upload.mutate}>
          {m.home_photo_upload()}
        </UploadButton>
        <p className="text-muted text-xs">{m.home_photo_hint({ kept: keptPhotos })}</p>
      </div>
      {deleting && (
        <ConfirmDialog
          danger
          title={m.home_photo_delete_title()}
          description={m.home_photo_delete_effect()}
          confirmLabel={m.settings_remove()}
          onConfirm={(_, key) => deletePhoto(deleting, key)}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </>
  );
}
