import { maxPhotoBytes } from "@hamper/domain/stops/proof";
import { shrinkPicture } from "../../components/shrink-picture.ts";

/** A JPEG small enough for a weak signal. Redrawing it also drops the camera's location tag. */
export async function shrinkPhoto(original: Blob): Promise<ArrayBuffer> {
  const image = await createImageBitmap(original);
  for (let longSide = 1280; ; longSide *= 0.75) {
    const jpeg = await shrinkPicture(
      image,
      { width: longSide, height: longSide },
      { type: "image/jpeg", quality: 0.7 },
    );
    if (jpeg.size <= maxPhotoBytes) return jpeg.arrayBuffer();
  }
}
