import * as v from "valibot";

export const maxImportRows = 5000;
export const maxImportMegabytes = 1;
export const maxImportBytes = maxImportMegabytes * 1024 * 1024;

/** `line` is where the row starts in the file, counted from 1. `phone` is E.164. */
export const ImportRow = v.object({
  line: v.number(),
  name: v.string(),
  phone: v.string(),
  active: v.boolean(),
});
export type ImportRow = v.InferOutput<typeof ImportRow>;

const ImportRefusal = v.object({ line: v.number(), reason: v.string() });

/** Every row of the file is in one list or the other. */
export const TechnicianList = v.object({ rows: v.array(ImportRow), refusals: v.array(ImportRefusal) });
export type TechnicianList = v.InferOutput<typeof TechnicianList>;

/** The answer of `POST /api/technicians/import`. In a preview, `rows` would be added; otherwise they were. */
export const ImportAnswer = v.object({ preview: v.boolean(), ...TechnicianList.entries });
export type ImportAnswer = v.InferOutput<typeof ImportAnswer>;
