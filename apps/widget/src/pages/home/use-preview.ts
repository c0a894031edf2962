import type { HomePreview } from "@hamper/domain/partners/home-preview";
import { useEffect, useState } from "react";
import { pageOptions } from "../../page-options.ts";

/** The editor's unsaved values, while this page is in its frame. */
export function usePreview(): HomePreview | undefined {
  const [preview, setPreview] = useState<HomePreview>();
  useEffect(() => {
    if ("preview" in pageOptions && parent !== window)
      import("./follow-editor.ts").then(({ followEditor }) => followEditor(setPreview));
  }, []);
  return preview;
}
