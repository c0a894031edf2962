import { m } from "@hamper/messages";
import * as v from "valibot";
import { Refusal } from "../refusal.ts";

export const maxLogoBytes = 256 * 1024;

/** How each format's files begin. SVG is left out because it can carry scripts. */
const signatures = {
  "image/png": /^\x89PNG\r\n/,
  "image/jpeg": /^\xff\xd8\xff/,
  "image/webp": /^RIFF.{4}WEBP/s,
};
export const logoTypes = Object.keys(signatures);

export const Logo = v.object({ logoUrl: v.nullable(v.string()) });
export type Logo = v.InferOutput<typeof Logo>;

/** The media type by the file's own first bytes, whatever its sender called it. */
export function logoTypeOf(image: Uint8Array): string {
  const start = String.fromCharCode(...image.subarray(0, 12));
  const [type] = Object.entries(signatures).find(([, signature]) => signature.test(start)) ?? [];
  if (!type) throw new Refusal("unsupported_media_type", m.settings_logo_unreadable());
  return type;
}
