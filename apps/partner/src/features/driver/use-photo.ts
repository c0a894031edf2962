import { useEffect, useRef, useState } from "react";
import { useAccount } from "../../account/queries.ts";
import { notSaved } from "../../components/form/use-form.ts";
import { dialogPhotoId, discardPhoto, readPhoto, storePhoto } from "./photo-store.ts";
import { shrinkPhoto } from "./shrink-photo.ts";

type Shown = { jpeg?: ArrayBuffer; status?: "shrinking" | "unreadable" };

export type DialogPhoto = Shown & {
  take: (original: Blob) => void;
  remove: () => void;
  /** Waits for a photo that is being shrunk. If that fails nothing is saved, and the field says why. */
  whenReady: (save: (jpeg: ArrayBuffer | undefined) => Promise<void>) => Promise<unknown>;
};

/** The photo in the open dialog. It is stored at once, because a phone may reload the page after its camera. */
export function usePhoto(): DialogPhoto {
  const id = dialogPhotoId(useAccount().id);
  const [shown, setShown] = useState<Shown>({});
  const latest = useRef<Promise<Shown>>(undefined);

  /** A photo appears only once it is stored, so one that was seen outlives a reload. Saving does not wait for that. */
  function show(coming: Promise<Shown>, store?: (jpeg: ArrayBuffer) => Promise<void>): void {
    latest.current = coming;
    void coming.then(async (photo) => {
      if (latest.current === coming && photo.jpeg) await store?.(photo.jpeg);
      if (latest.current === coming) setShown(photo);
    });
  }

  useEffect(() => {
    show(
      readPhoto(id).then(
        (jpeg) => ({ jpeg }),
        () => ({}),
      ),
    );
    return () => {
      latest.current = undefined;
    };
  }, [id]);

  function take(original: Blob): void {
    setShown({ status: "shrinking" });
    const shrunk: Promise<Shown> = shrinkPhoto(original).then(
      (jpeg) => ({ jpeg }),
      () => ({ status: "unreadable" }),
    );
    show(shrunk, (jpeg) => storePhoto(id, jpeg));
  }

  function remove(): void {
    void discardPhoto(id);
    show(Promise.resolve({}));
  }

  async function whenReady(save: (jpeg: ArrayBuffer | undefined) => Promise<void>): Promise<unknown> {
    const { jpeg, status } = (await latest.current) ?? {};
    return status === "unreadable" && shown.status !== status ? notSaved : save(jpeg);
  }

  return { ...shown, take, remove, whenReady };
}
