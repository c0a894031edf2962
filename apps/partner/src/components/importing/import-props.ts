import type { ImportAnswer } from "@hamper/domain/importing/answer";
import type { ImportQuery } from "@hamper/domain/importing/request";

type ImportRequest = { query: ImportQuery; file: Blob; key: string; signal: AbortSignal };

export type ImportProps<Answer extends ImportAnswer = ImportAnswer> = {
  /** A header and a few example rows, to download as CSV. */
  template: { fileName: string; rows: (string | number)[][] };
  /** Calls the kind's route: `(request) => api("POST /api/…/import", request)`. */
  send: (request: ImportRequest) => Promise<Answer>;
  /** The first parts of the query keys that an import makes stale. */
  topics: string[];
  /** Called once it is saved, even if the dialog was closed meanwhile. This is the place to offer Undo. */
  onImported?: (answer: Answer) => void;
};
