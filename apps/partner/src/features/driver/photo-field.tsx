import { m } from "@hamper/messages";
import { useMutation } from "@tanstack/react-query";
import { Camera, Trash2 } from "lucide-react";
import { type ReactNode, useCallback, useRef } from "react";
import { Banner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";
import { shrinkPhoto } from "./shrink-photo.ts";

type Props = { photo: ArrayBuffer | undefined; onChange: (photo: ArrayBuffer | undefined) => void };

export function PhotoField({ photo, onChange }: Props): ReactNode {
  const camera = useRef<HTMLInputElement>(null);
  const shrinking = useMutation({ mutationFn: shrinkPhoto, onSuccess: (jpeg) => onChange(jpeg) });
  return (
    <>
      <div className="flex items-center gap-3">
        {photo && <Preview photo={photo} />}
        <Button
          size="lg"
          className="flex-1"
          icon={photo ? Trash2 : Camera}
          busy={shrinking.isPending}
          onClick={() => (photo ? onChange(undefined) : camera.current?.click())}
        >
          {photo ? m.stops_photo_remove() : m.stops_photo_add()}
        </Button>
      </div>
      {shrinking.isError && <Banner tone="danger">{m.stops_photo_unreadable()}</Banner>}
      <input
        ref={camera}
        hidden
        type="file"
        accept="image/*"
        capture="environment"
        onChange={({ target }) => {
          if (target.files?.[0]) shrinking.mutate(target.files[0]);
          target.value = "";
        }}
      />
    </>
  );
}

function Preview({ photo }: { photo: ArrayBuffer }): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement) => {
      image.src = URL.createObjectURL(new Blob([photo], { type: "image/jpeg" }));
      return () => URL.revokeObjectURL(image.src);
    },
    [photo],
  );
  return <img ref={show} alt={m.stops_photo_alt()} className="size-16 rounded-sm border object-cover" />;
}
