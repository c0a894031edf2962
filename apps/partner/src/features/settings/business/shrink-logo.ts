import { ApiError } from "@hamper/domain/routes/client";
import { m } from "@hamper/messages";
import { shrinkPicture } from "../../../components/shrink-picture.ts";

/** Sharp in a page's header on a dense screen. */
const box = { width: 480, height: 160 };

/** A designer's file is often megabytes, which every customer's phone would have to fetch. */
export async function shrinkLogo(file: File): Promise<Blob> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new ApiError("unsupported_media_type", m.settings_logo_unreadable());
  });
  return shrinkPicture(picture, box, { type: "image/png" });
}
