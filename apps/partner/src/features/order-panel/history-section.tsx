import { maxCommentLength, required, text } from "@hamper/domain/input/fields";
import type { HistoryEntry } from "@hamper/domain/orders/history";
import { isTakenBack, latestMove } from "@hamper/domain/orders/moves";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import * as v from "valibot";
import { Badge, Dot } from "../../components/badge.tsx";
import { Button } from "../../components/button.tsx";
import { TextAreaField } from "../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../components/form/form.tsx";
import { useForm } from "../../components/form/use-form.ts";
import { Instant } from "../../components/orders/cells.tsx";
import { openOrderDialog } from "../../components/orders/order-dialogs.ts";
import { statusTones } from "../../components/orders/status-badge.tsx";
import { useUpdateOrder } from "../../components/orders/use-update-order.ts";
import { Section } from "../../components/section.tsx";
import { Loaded } from "../../components/states.tsx";
import { Consequences } from "./consequences.tsx";
import { describeActor, describeEvent, describePrice } from "./describe-event.ts";
import { FieldChanges } from "./field-changes.tsx";
import { historyQuery } from "./queries.ts";

const Note = v.object({ notes: required(text(maxCommentLength)) });

export function HistorySection({ order }: { order: OrderView }): ReactNode {
  const update = useUpdateOrder();
  const history = useQuery(historyQuery(order.id));
  const form = useForm({
    draft: `note:${order.id}`,
    initial: { notes: "" },
    schema: Note,
    onSubmit: (_, { values, key }) => update.mutateAsync({ order, ...values, key }),
    resetOnSuccess: true,
  });
  return (
    <Section title={m.history_title()}>
      <Loaded query={history}>
        {(entries) => (
          <ol>
            {entries.map((entry) => (
              <Fragment key={entry.id}>
                <Entry entry={entry} history={entries} order={order} />
                <Consequences entry={entry} history={entries} orderId={order.id} />
              </Fragment>
            ))}
          </ol>
        )}
      </Loaded>
      <Form form={form} className="grid gap-2">
        <TextAreaField
          {...form.field("notes")}
          hideLabel
          label={m.history_note()}
          placeholder={m.history_note_placeholder()}
          rows={2}
        />
        <SubmitButton variant="secondary" className="justify-self-end">
          {m.history_add_note()}
        </SubmitButton>
      </Form>
    </Section>
  );
}

type EntryProps = { entry: HistoryEntry; history: HistoryEntry[]; order: OrderView };

function Entry({ entry, history, order }: EntryProps): ReactNode {
  const reversed = history.find(({ id }) => id === entry.details.undone?.eventId);
  const price = describePrice(entry);
  return (
    <li className="group flex gap-3">
      <div className="flex flex-col items-center gap-1.5 pt-1.75">
        <Dot tone={entry.from_stage === entry.to_stage ? "neutral" : statusTones[entry.to_stage]} />
        <div className="flex-1 border-s group-last:hidden" />
      </div>
      <div className="wrap-anywhere min-w-0 flex-1 pb-3 group-last:pb-0">
        {isTakenBack(entry.id, history) ? (
          <p className="text-muted">
            <s>{describeEvent(entry)}</s> <Badge>{m.history_mistake()}</Badge>
          </p>
        ) : (
          <p>
            {describeEvent(entry)}
            {reversed && `: ${describeEvent(reversed)}`}
          </p>
        )}
        <FieldChanges changes={entry.changes} />
        {price && <p className="font-medium text-xs tabular-nums">{price}</p>}
        <p className="text-muted text-xs">
          <bdi>{describeActor(entry)}</bdi> · <Instant at={entry.at} />
        </p>
        {entry.note && (
          <p dir="auto" className="mt-1.5 whitespace-pre-line rounded-sm border bg-canvas px-3 py-2">
            {entry.note}
          </p>
        )}
      </div>
      {entry === latestMove(history) && (
        <Button
          size="sm"
          icon={Undo2}
          onClick={() => openOrderDialog({ kind: "take_back", order, eventIds: [entry.id] })}
        >
          {m.take_back()}
        </Button>
      )}
    </li>
  );
}
