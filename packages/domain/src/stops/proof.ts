import * as v from "valibot";
import { legKinds } from "../scheduling/leg-kind.ts";

export const maxPhotoBytes = 512 * 1024;
export const photoKeptDays = 90;

/** A photo that a technician took at a stop. */
export const Proof = v.object({
  tapId: v.string(),
  leg: v.picklist(legKinds),
  /** False for a photo of why the stop could not be completed. */
  completed: v.boolean(),
  /** False while its tap is a claim that was not accepted, and once the tap was taken back. */
  stands: v.boolean(),
  at: v.string(),
  technicianName: v.string(),
});
export type Proof = v.InferOutput<typeof Proof>;

export function isJpeg(bytes: Uint8Array): boolean {
  return [0xff, 0xd8, 0xff].every((byte, index) => bytes[index] === byte);
}
