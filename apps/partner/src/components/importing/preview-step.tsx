import { m } from "@hamper/messages";
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { describeFailure, isRefusal } from "../../api.ts";
import { Banner } from "../banner.tsx";
import { Button } from "../button.tsx";
import { classes } from "../classes.ts";
import { Mapping } from "./mapping.tsx";
import { OutcomeLists } from "./outcome-lists.tsx";
import { EncodingField } from "./reading-fields.tsx";
import type { Preview } from "./use-preview.ts";

type Props = { preview: Preview; besideRefused: ReactNode; children: ReactNode };

export function PreviewStep({ preview, besideRefused, children }: Props): ReactNode {
  const { shown, error, isPending, choices, choose } = preview;
  const answer = error ? undefined : shown?.answer;
  const needsEncoding = choices.encoding || (isRefusal(error, "invalid") && error.field === "encoding");
  const retry = isRefusal(error, "unreachable", "unavailable", "internal") && (
    <Button size="sm" onClick={() => choose(choices)}>
      {m.retry()}
    </Button>
  );
  return (
    <>
      {children}
      {error && (
        <Banner tone="danger" action={retry}>
          {describeFailure(error)}
        </Banner>
      )}
      {answer?.question && <Banner tone="warning">{answer.question}</Banner>}
      {answer && answer.warnings.length > 0 && (
        <Banner tone="warning">
          {answer.warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </Banner>
      )}
      {answer && !answer.question && answer.counts.added + answer.counts.changed === 0 && (
        <Banner>{m.import_nothing_new()}</Banner>
      )}
      {shown && <Mapping file={shown.answer.file} choices={choices} onChoose={choose} />}
      {!shown && needsEncoding && <EncodingField choices={choices} onChoose={choose} />}
      {!shown && isPending && (
        <p role="status" className="flex items-center justify-center gap-2 py-6 text-muted">
          <LoaderCircle className="animate-spin" />
          {m.import_reading()}
        </p>
      )}
      {answer && (
        <div aria-busy={isPending} className={classes("grid gap-4 empty:hidden", isPending && "opacity-50")}>
          <OutcomeLists answer={answer} besideRefused={besideRefused} />
        </div>
      )}
    </>
  );
}
