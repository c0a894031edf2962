import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { describeFailure, isRefusal } from "../../api.ts";
import { Banner } from "../banner.tsx";
import { Button } from "../button.tsx";
import { DialogActions } from "../dialog.tsx";
import { describeResult } from "./describe-result.ts";
import { DownloadRefused, DownloadTemplate } from "./downloads.tsx";
import { FileChoice } from "./file-choice.tsx";
import type { ImportProps } from "./import-props.ts";
import { OutcomeLists } from "./outcome-lists.tsx";
import { PreviewStep } from "./preview-step.tsx";
import { SavingProgress } from "./saving-progress.tsx";
import { usePreview } from "./use-preview.ts";
import { useSaving } from "./use-saving.ts";

/** Choose a file, check what it will do, import it, and see what it did. */
export function ImportSteps(kind: ImportProps): ReactNode {
  const preview = usePreview(kind.send);
  const saving = useSaving(kind);
  const { shown } = preview;
  const besideRefused = shown && <DownloadRefused {...kind} previewed={shown} />;
  const count = shown && !preview.error ? shown.answer.counts.added + shown.answer.counts.changed : 0;
  const failure = saving.variables === shown && saving.error;

  return (
    <>
      {!saving.isPending && (
        <FileChoice
          name={preview.name}
          onChoose={(file) => {
            saving.reset();
            preview.chooseFile(file);
          }}
        />
      )}
      {saving.isPending && <SavingProgress id={saving.variables.id} />}
      {saving.isSuccess && (
        <>
          <Banner tone="success" icon={CircleCheck}>
            {describeResult(saving.data)}
          </Banner>
          <OutcomeLists answer={saving.data} besideRefused={besideRefused} />
        </>
      )}
      {(saving.isIdle || saving.isError) && (
        <PreviewStep preview={preview} besideRefused={besideRefused}>
          {failure && (
            <Banner tone="danger">
              <p>{describeFailure(failure)}</p>
              {isRefusal(failure, "unreachable", "unavailable", "internal", "answer_lost") && (
                <p>{m.import_safe_again()}</p>
              )}
            </Banner>
          )}
        </PreviewStep>
      )}
      <DialogActions sticky closeLabel={saving.isIdle ? undefined : m.close()}>
        {!shown && <DownloadTemplate {...kind.template} />}
        {shown && !saving.isSuccess && (
          <Button
            variant="primary"
            disabled={count === 0}
            busy={saving.isPending || preview.isPending}
            onClick={() => saving.mutate(shown)}
          >
            {count > 0
              ? m.kit_with_count({ label: m.import_start(), count: formatNumber(count) })
              : m.import_start()}
          </Button>
        )}
      </DialogActions>
    </>
  );
}
