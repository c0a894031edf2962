import { m } from "@hamper/messages";
import { ApiError } from "@hamper/ui/api";

/** Sharp in a page's header on a dense screen. */
const box = { width: 480, height: 160 };

/** A designer's file is often megabytes, which every customer's phone would have to fetch. */
export async function shrinkLogo(file: File): Promise<Blob> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new ApiError("unsupported_media_type", m.settings_logo_unreadable());
  });
  const scale = Math.min(1, box.width / picture.width, box.height / picture.height);
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}
