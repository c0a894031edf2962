import type { CrewMember, Day } from "@hamper/domain/planner/day";
import type { PlanChange } from "@hamper/domain/planner/plan-change";
import {
  type DayShift,
  dayShiftOf,
  hoursOfDayShift,
  hoursOfSpan,
  ShiftHours,
} from "@hamper/domain/planner/shift";
import { describeDay, describeWindow } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { Dialog, DialogActions } from "../../../components/dialog.tsx";
import { Radio } from "../../../components/form/choices.tsx";
import { SelectField } from "../../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../../components/form/form.tsx";
import { useForm } from "../../../components/form/use-form.ts";
import { timesWith } from "../../../components/settings/times-with.ts";
import { previewChange } from "../preview-change.ts";
import { saveChange } from "../queries.ts";
import { ShiftEffects } from "./shift-effects.tsx";

type Values = ShiftHours & { choice: "usual" | "off" | "hours"; coverId: string };
type Props = { day: Day; member: CrewMember; onClose: () => void };

export function ShiftDialog({ day, member, onClose }: Props): ReactNode {
  const queryClient = useQueryClient();
  const { technicianId, name, usual } = member;
  const usualHours = usual && hoursOfSpan(usual);
  const [was] = useState(member.shift);
  const changeOf = (values: Values): PlanChange => ({
    kind: "shift",
    technicianId,
    was,
    shift: shiftIn(values),
    coverId: values.coverId || undefined,
  });

  const form = useForm({
    draft: null,
    initial: {
      choice: was === "usual" || was === "off" ? was : "hours",
      ...(hoursOfDayShift(was) ?? usualHours ?? { starts: "09:00", ends: "18:00" }),
      coverId: "",
    } satisfies Values as Values,
    schema: ({ choice }) => (choice === "hours" ? ShiftHours : v.unknown()),
    onSubmit: async (_, { values, key }) => {
      if (isChanged) await saveChange(queryClient, day.date, changeOf(values), key);
      onClose();
    },
  });
  const { values } = form;
  // Someone who is already off may still have stops to pass on.
  const isChanged = values.choice === "off" || shiftIn(values) !== was;
  const isValid = values.choice !== "hours" || v.is(ShiftHours, values);
  const preview = isChanged && isValid ? previewChange(day, changeOf(values)) : undefined;

  const choices = {
    usual: m.planner_usual({
      hours: usualHours ? describeWindow(dayShiftOf(usualHours)) : m.planner_off(),
    }),
    off: day.nowMinute > 0 ? m.planner_off_today() : m.planner_off_day(),
    hours: m.planner_other_hours(),
  };
  const covers = day.vans.filter((van) => van.technicianId !== technicianId);

  return (
    <Dialog
      title={m.planner_shift_title({ name })}
      description={m.planner_shift_only({ day: describeDay(day.date, new Date()) })}
      onClose={onClose}
    >
      <Form form={form}>
        <fieldset
          aria-label={m.planner_shift_title({ name })}
          className="min-w-0 divide-y overflow-hidden rounded-md border"
        >
          {(["usual", "off", "hours"] as const).map((option) => (
            <Radio
              key={option}
              {...form.field("choice")}
              option={option}
              className="flex min-h-11 cursor-pointer items-center gap-2.5 px-3 font-medium hover:bg-canvas"
            >
              {choices[option]}
            </Radio>
          ))}
        </fieldset>
        {values.choice === "hours" && (
          <div className="grid grid-cols-2 gap-3">
            <SelectField
              {...form.field("starts")}
              label={m.shifts_starts()}
              options={timesWith(values.starts)}
            />
            <SelectField {...form.field("ends")} label={m.shifts_ends()} options={timesWith(values.ends)} />
          </div>
        )}
        {covers.length > 0 && (values.coverId || (preview && preview.edit.moves.length > 0)) && (
          <SelectField
            {...form.field("coverId")}
            label={m.planner_cover()}
            options={[
              { value: "", label: m.planner_cover_best() },
              ...covers.map((van) => ({ value: van.technicianId, label: van.name })),
            ]}
          />
        )}
        {preview && <ShiftEffects member={member} {...preview} />}
        <DialogActions>
          <SubmitButton>{m.action_save()}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

function shiftIn({ choice, starts, ends }: Values): DayShift {
  return choice === "hours" ? dayShiftOf({ starts, ends }) : choice;
}
