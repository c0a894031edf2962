import type { LegKind } from "@hamper/domain/orders/leg";
import { describeSlot } from "@hamper/domain/scheduling/describe-time";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import * as v from "valibot";
import { Dialog, DialogActions } from "../../dialog.tsx";
import { SelectField } from "../../fields.tsx";
import { Form, SubmitButton } from "../../form.tsx";
import { Loaded } from "../../states.tsx";
import { techniciansQuery } from "../../technicians-query.ts";
import type { StepDialogProps } from "./step.ts";

const titles = { pickup: m.action_assign_pickup_title, delivery: m.action_assign_delivery_title };
const Choice = v.object({ technicianId: v.string() });

export function AssignDialog({
  order,
  leg,
  onSubmit,
  onClose,
}: StepDialogProps & { leg: LegKind }): ReactNode {
  const technicians = useQuery(techniciansQuery);
  return (
    <Dialog
      title={titles[leg]({ reference: order.ref_no })}
      description={describeSlot(order[`${leg}_date`], order[`${leg}_time`], new Date())}
      onClose={onClose}
    >
      <Loaded query={technicians}>
        {(all) => (
          <Form
            schema={Choice}
            onSubmit={({ technicianId }) =>
              onSubmit({ action: "assign", leg, technicianId: technicianId || null }).then(onClose)
            }
          >
            <SelectField
              name="technicianId"
              label={m.role_technician()}
              defaultValue={order[`${leg}_leg`].technician?.id}
              options={[
                ...all.filter(({ active }) => active).map(({ id, name }) => ({ value: id, label: name })),
                { value: "", label: m.action_nobody() },
              ]}
            />
            <DialogActions>
              <SubmitButton>{m.action_assign()}</SubmitButton>
            </DialogActions>
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}
