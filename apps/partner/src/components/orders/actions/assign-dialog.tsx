import { chooseTechnician, type Workload } from "@hamper/domain/boards/choose-technician";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { describeSlot } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import * as v from "valibot";
import { fetchData } from "../../../api.ts";
import { Dialog, DialogActions } from "../../dialog.tsx";
import { Form, SubmitButton } from "../../form/form.tsx";
import { EmptyState, Loaded } from "../../states.tsx";
import { orderPath } from "../queries.ts";
import type { StepDialogProps } from "./step.ts";

const titles = { pickup: m.action_assign_pickup_title, delivery: m.action_assign_delivery_title };
const Choice = v.object({ technician: v.string() });

/** Opens on the stop's technician, or else on the least busy one. */
export function AssignDialog({
  order,
  leg,
  onSubmit,
  onClose,
}: StepDialogProps & { leg: LegKind }): ReactNode {
  const workloads = useQuery({
    queryKey: ["workloads", order.id, leg],
    queryFn: () => fetchData<Workload[]>(`${orderPath(order.id)}/workloads`, { query: { leg } }),
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  const current = order[`${leg}_leg`].technician;

  function choices(technicians: Workload[]): ReactNode {
    const chosen = technicians.find(({ id }) => id === current?.id) ?? chooseTechnician(technicians);
    if (!chosen) return <EmptyState title={m.bulk_no_technicians()} />;
    return (
      <Form
        schema={Choice}
        onSubmit={({ technician }) =>
          onSubmit({ action: "assign", leg, technicianId: technician || null }).then(onClose)
        }
      >
        <fieldset
          aria-label={m.role_technician()}
          className="min-w-0 divide-y overflow-hidden rounded-md border"
        >
          {technicians.map(({ id, name, inHour, inDay }) => (
            <Option
              key={id}
              value={id}
              label={name}
              note={m.action_workload({ inHour, inDay })}
              chosen={id === chosen.id}
            />
          ))}
          {current && <Option value="" label={m.action_nobody()} />}
        </fieldset>
        <p className="text-muted text-xs">{m.action_workload_hint()}</p>
        <DialogActions>
          <SubmitButton>{m.action_assign()}</SubmitButton>
        </DialogActions>
      </Form>
    );
  }

  return (
    <Dialog
      title={titles[leg]({ reference: order.ref_no })}
      description={describeSlot(order[`${leg}_date`], order[`${leg}_time`], new Date())}
      onClose={onClose}
    >
      <Loaded query={workloads}>{choices}</Loaded>
    </Dialog>
  );
}

type OptionProps = { value: string; label: string; note?: string; chosen?: boolean };

function Option({ value, label, note, chosen }: OptionProps): ReactNode {
  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-2.5 px-3 hover:bg-canvas has-checked:bg-brand-soft">
      <input
        type="radio"
        name="technician"
        value={value}
        defaultChecked={chosen}
        // biome-ignore lint/a11y/noAutofocus: the list arrives after its dialog has taken the focus.
        autoFocus={chosen}
        className="size-4 shrink-0 accent-brand"
      />
      <bdi className="truncate font-medium">{label}</bdi>
      <span className="ms-auto shrink-0 text-muted text-xs tabular-nums">{note}</span>
    </label>
  );
}
