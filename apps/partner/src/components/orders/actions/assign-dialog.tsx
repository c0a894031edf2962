import { chooseTechnician, type Workload } from "@hamper/domain/boards/choose-technician";
import { describeShownSlot } from "@hamper/domain/orders/shown-slot";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import * as v from "valibot";
import { api } from "../../../api.ts";
import { Dialog, DialogActions } from "../../dialog.tsx";
import type { Bound } from "../../form/binding.ts";
import { Radio } from "../../form/choices.tsx";
import { Form, SubmitButton } from "../../form/form.tsx";
import { useForm } from "../../form/use-form.ts";
import { EmptyState, Loaded } from "../../states.tsx";
import type { StepDialogProps } from "./step.ts";

const titles = { pickup: m.action_assign_pickup_title, delivery: m.action_assign_delivery_title };
const dutyNotes = { on: m.action_workload, outside_shift: m.action_outside_shift, off: m.action_off };
const Choice = v.object({ technician: v.string() });

type Props = StepDialogProps & { leg: LegKind };

/** Opens on the stop's technician, or else on the least busy one who is working then. */
export function AssignDialog(props: Props): ReactNode {
  const { order, leg, onClose } = props;
  const workloads = useQuery({
    queryKey: ["workloads", order.id, leg],
    queryFn: () => api("GET /api/orders/:id/workloads", { params: { id: order.id }, query: { leg } }),
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  return (
    <Dialog
      title={titles[leg]({ reference: order.ref_no })}
      description={describeShownSlot(order, leg, new Date())}
      onClose={onClose}
    >
      <Loaded query={workloads}>
        {(technicians) =>
          technicians.length > 0 ? (
            <AssignForm {...props} technicians={technicians} />
          ) : (
            <EmptyState title={m.bulk_no_technicians()} />
          )
        }
      </Loaded>
    </Dialog>
  );
}

function AssignForm({
  order,
  leg,
  technicians,
  onSubmit,
  onClose,
}: Props & { technicians: Workload[] }): ReactNode {
  const current = order[`${leg}_leg`].technician;
  const suggested =
    technicians.find(({ id }) => id === current?.id) ?? chooseTechnician(technicians) ?? technicians[0];
  const form = useForm({
    draft: null,
    initial: { technician: suggested?.id ?? "" },
    schema: Choice,
    onSubmit: ({ technician }, { key }) =>
      onSubmit({ action: "assign", leg, technicianId: technician || null }, key).then(onClose),
  });
  const choice = form.field("technician");
  return (
    <Form form={form}>
      <fieldset
        aria-label={m.role_technician()}
        className="min-w-0 divide-y overflow-hidden rounded-md border"
      >
        {technicians.map(({ id, name, duty, ...counts }) => (
          <Option key={id} {...choice} option={id} label={name} note={dutyNotes[duty](counts)} />
        ))}
        {current && <Option {...choice} option="" label={m.action_nobody()} />}
      </fieldset>
      <p className="text-muted text-xs">{m.action_workload_hint()}</p>
      <DialogActions>
        <SubmitButton>{m.action_assign()}</SubmitButton>
      </DialogActions>
    </Form>
  );
}

type OptionProps = Bound<string> & { option: string; label: string; note?: string };

function Option({ label, note, ...radio }: OptionProps): ReactNode {
  return (
    <Radio
      className="flex min-h-11 cursor-pointer items-center gap-2.5 px-3 hover:bg-canvas"
      {...radio}
      autoFocus={radio.option === radio.value}
    >
      <bdi className="truncate font-medium">{label}</bdi>
      <span className="ms-auto shrink-0 text-muted text-xs tabular-nums">{note}</span>
    </Radio>
  );
}
