import { columnLetter } from "@hamper/domain/importing/sheet";
import { m } from "@hamper/messages";
import { Fragment, type ReactNode } from "react";
import { classes } from "../classes.ts";
import { SelectField } from "../form/fields.tsx";
import type { ReadingProps } from "./reading-fields.tsx";

/** Each of the file's columns, with a taste of its cells and what it is taken to hold. */
export function ColumnList({ file, choices, onChoose }: ReadingProps): ReactNode {
  const keys = choices.columns?.split(",") ?? file.columns.map(({ key }) => key ?? "");
  const options = [
    { value: "", label: m.import_not_used() },
    ...file.choices.map(({ key, label }) => ({ value: key, label })),
  ];
  const columns = file.columns
    .map((column, position) => ({ ...column, position }))
    .filter(({ heading, samples }) => heading || samples.length > 0);

  function remap(position: number, key: string): void {
    // A file with one column still sends a comma, since a blank choice would be guessed again.
    const columns = keys.with(position, key).join(",") || ",";
    onChoose({ ...choices, header: choices.header ?? file.header, columns });
  }

  return (
    <ul aria-label={m.import_columns()} className="divide-y rounded-md border">
      {columns.map(({ heading, samples, position }) => {
        const name = heading || m.import_column_letter({ letter: columnLetter(position) });
        return (
          <li
            key={position}
            className="grid grid-cols-2 items-center gap-3 px-3 py-1.5 sm:grid-cols-[1fr_13rem]"
          >
            <div className="min-w-0">
              <p className={classes("truncate", keys[position] ? "font-medium" : "text-muted")}>
                <bdi>{name}</bdi>
              </p>
              <p className="truncate text-muted text-xs">
                {samples.map((sample, index) => (
                  <Fragment key={sample}>
                    {index > 0 && " · "}
                    <bdi>{sample}</bdi>
                  </Fragment>
                ))}
              </p>
            </div>
            <SelectField
              hideLabel
              label={name}
              className={keys[position] ? undefined : "[&_select]:text-muted"}
              value={keys[position] ?? ""}
              onChange={(key) => remap(position, key)}
              options={options}
            />
          </li>
        );
      })}
    </ul>
  );
}
