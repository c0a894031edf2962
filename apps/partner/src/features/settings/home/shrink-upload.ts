import { maxPictureBytes } from "@hamper/domain/partners/picture";
import { ApiError } from "@hamper/domain/routes/client";
import { m } from "@hamper/messages";
import { shrinkPicture, shrinkToJpeg } from "../../../components/shrink-picture.ts";

/** Sharp in a page's header on a dense screen. */
const logoBox = { width: 480, height: 160 };

/** A designer's file is often megabytes, which every customer's phone would have to fetch. */
export async function shrinkLogo(file: File): Promise<Blob> {
  return shrinkPicture(await pictureIn(file), logoBox, { type: "image/png" });
}

export async function shrinkHomePhoto(file: File): Promise<Blob> {
  return shrinkToJpeg(await pictureIn(file), maxPictureBytes);
}

function pictureIn(file: File): Promise<ImageBitmap> {
  return createImageBitmap(file).catch(() => {
    throw new ApiError("unsupported_media_type", m.settings_logo_unreadable());
  });
}
