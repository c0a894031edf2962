import { m } from "@hamper/messages";
import { Refusal } from "../refusal.ts";

/** For a logo or a home page's photo. WhatsApp shows no picture beside a link if it is much larger. */
export const maxPictureBytes = 256 * 1024;

/** How each format's files begin. SVG is left out because it can carry scripts. */
const signatures = {
  "image/png": /^\x89PNG\r\n/,
  "image/jpeg": /^\xff\xd8\xff/,
  "image/webp": /^RIFF.{4}WEBP/s,
};
export const pictureTypes = Object.keys(signatures);

/** The media type by the file's own first bytes, whatever its sender called it. */
export function pictureTypeOf(image: Uint8Array): string {
  const start = String.fromCharCode(...image.subarray(0, 12));
  const [type] = Object.entries(signatures).find(([, signature]) => signature.test(start)) ?? [];
  if (!type) throw new Refusal("unsupported_media_type", m.settings_logo_unreadable());
  return type;
}
