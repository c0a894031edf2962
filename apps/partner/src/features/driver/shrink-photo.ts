import { maxPhotoBytes } from "@hamper/domain/stops/proof";

/** A JPEG small enough for a weak signal. Redrawing it also drops the camera's location tag. */
export async function shrinkPhoto(original: Blob): Promise<Blob> {
  const image = await createImageBitmap(original);
  for (let longSide = 1280; ; longSide *= 0.75) {
    const scale = Math.min(1, longSide / Math.max(image.width, image.height));
    const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.7 });
    if (jpeg.size <= maxPhotoBytes) return jpeg;
  }
}
