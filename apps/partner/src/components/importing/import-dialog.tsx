import type { ImportAnswer } from "@hamper/domain/importing/answer";
import { lazy, type ReactNode, Suspense } from "react";
import { Dialog } from "../dialog.tsx";
import { LoadingState } from "../states.tsx";
import type { ImportProps } from "./import-props.ts";

const ImportSteps = lazy(() =>
  import("./import-steps.tsx").then((loaded) => ({ default: loaded.ImportSteps })),
);

type Props<Answer extends ImportAnswer> = ImportProps<Answer> & {
  title: string;
  description: string;
  onClose: () => void;
};

/** The one way to import a file, whatever its kind. */
export function ImportDialog<Answer extends ImportAnswer>(props: Props<Answer>): ReactNode {
  const { title, description, onClose, onImported, ...kind } = props;
  return (
    <Dialog wide title={title} description={description} onClose={onClose}>
      <Suspense fallback={<LoadingState />}>
        <ImportSteps {...kind} onImported={onImported as ImportProps["onImported"]} />
      </Suspense>
    </Dialog>
  );
}
