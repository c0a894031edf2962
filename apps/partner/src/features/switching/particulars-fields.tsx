import { shopStages } from "@hamper/domain/switching/old-order";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Checkbox } from "../../components/checkbox.tsx";
import { AmountField } from "../../components/form/amount-field.tsx";
import type { Fields } from "../../components/form/binding.ts";
import { DateField } from "../../components/form/date-field.tsx";
import { aboutOthers, SelectField, TextField } from "../../components/form/fields.tsx";
import type { TypedParticulars } from "./particulars.ts";
import { servicesQuery } from "./queries.ts";

type Props = Pick<Fields<TypedParticulars>, "field">;

const stageLabels = { received: m.switch_stage_received, cleaning: m.stage_cleaning, ready: m.status_ready };

export function TicketField({ field, autoFocus }: Props & { autoFocus?: boolean }): ReactNode {
  return <TextField {...aboutOthers} {...field("ticket")} label={m.switch_ticket()} autoFocus={autoFocus} />;
}

export function PaidField({ field }: Props): ReactNode {
  return <AmountField {...field("paidFils")} label={m.switch_paid()} hint={m.switch_paid_hint()} />;
}

export function TotalField({ field }: Props): ReactNode {
  return <AmountField {...field("totalFils")} label={m.switch_total()} hint={m.switch_total_hint()} />;
}

/** The next two are cells of a grid of two columns. */
export function WorkFields({ field }: Props): ReactNode {
  const services = useQuery(servicesQuery).data ?? [];
  const { value: ids, onChange } = field("serviceIds");
  return (
    <>
      <TextField
        {...aboutOthers}
        {...field("description")}
        label={m.switch_description()}
        placeholder={m.switch_description_example()}
        className="col-span-2"
      />
      <fieldset aria-label={m.services()} className="-mt-1 col-span-2 flex min-w-0 flex-wrap gap-x-4">
        {services.map(({ id, name }) => (
          <Checkbox
            key={id}
            label={name}
            checked={ids.includes(id)}
            onChange={({ target }) =>
              onChange(target.checked ? [...ids, id] : ids.filter((other) => other !== id))
            }
          />
        ))}
      </fieldset>
    </>
  );
}

export function ProgressFields({ field }: Props): ReactNode {
  const collects = field("collects");
  return (
    <>
      <DateField {...field("receivedDate")} label={m.switch_received()} />
      <SelectField
        {...field("stage")}
        label={m.jobs_status()}
        options={shopStages.map((value) => ({ value, label: stageLabels[value]() }))}
      />
      <DateField {...field("promisedDate")} label={m.switch_promised()} />
      <TextField
        {...aboutOthers}
        {...field("promisedTime")}
        dir="ltr"
        label={m.switch_time()}
        placeholder="18:00"
      />
      <SelectField
        label={m.switch_way_back()}
        className="col-span-2"
        value={collects.value ? "counter" : "van"}
        onChange={(mode) => collects.onChange(mode === "counter")}
        options={[
          { value: "counter", label: m.switch_collects() },
          { value: "van", label: m.switch_delivered_by_us() },
        ]}
      />
    </>
  );
}
