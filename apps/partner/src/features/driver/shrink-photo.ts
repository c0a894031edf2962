import { maxPhotoBytes } from "@hamper/domain/stops/proof";
import { shrinkToJpeg } from "../../components/shrink-picture.ts";

/** A JPEG small enough for a weak signal. */
export async function shrinkPhoto(original: Blob): Promise<ArrayBuffer> {
  return (await shrinkToJpeg(await createImageBitmap(original), maxPhotoBytes)).arrayBuffer();
}
