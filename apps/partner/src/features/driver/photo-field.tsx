import { m } from "@hamper/messages";
import { Camera, Trash2 } from "lucide-react";
import { type ReactNode, useCallback, useRef } from "react";
import { Banner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";
import type { DialogPhoto } from "./use-photo.ts";

export function PhotoField({
  photo: { jpeg: photo, status, take, remove },
}: {
  photo: DialogPhoto;
}): ReactNode {
  const camera = useRef<HTMLInputElement>(null);
  return (
    <>
      <div className="flex items-center gap-3">
        {photo && <Preview photo={photo} />}
        <Button
          size="lg"
          className="flex-1"
          icon={photo ? Trash2 : Camera}
          busy={status === "shrinking"}
          onClick={() => (photo ? remove() : camera.current?.click())}
        >
          {photo ? m.stops_photo_remove() : m.stops_photo_add()}
        </Button>
      </div>
      {status === "unreadable" && <Banner tone="danger">{m.stops_photo_unreadable()}</Banner>}
      <input
        ref={camera}
        hidden
        type="file"
        accept="image/*"
        capture="environment"
        onChange={({ target }) => {
          if (target.files?.[0]) take(target.files[0]);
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
