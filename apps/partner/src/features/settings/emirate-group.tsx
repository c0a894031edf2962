import { type Emirate, emirateNames } from "@hamper/domain/areas/emirates";
import { nameIn } from "@hamper/domain/language/name-in";
import { m } from "@hamper/messages";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Checkbox } from "../../components/checkbox.tsx";

type Props = {
  emirate: Emirate;
  /** How many areas are ticked, out of how many the emirate's own tick covers. */
  ticked: number;
  covered: number;
  summary: string;
  searching: boolean;
  className: string;
  onTick: (isTicked: boolean) => void;
  /** A list item for each area. */
  children: ReactNode;
};

/** An emirate with a tick of its own, which opens on to its areas. A search holds it open. */
export function EmirateGroup(props: Props): ReactNode {
  const { ticked, covered, searching } = props;
  const [expanded, setExpanded] = useState(false);
  const name = nameIn(emirateNames[props.emirate]);
  return (
    <div className={props.className}>
      <div className="flex h-11 items-center gap-2 font-medium">
        <Checkbox
          label={name}
          checked={ticked === covered}
          indeterminate={ticked > 0 && ticked < covered}
          onChange={({ target }) => props.onTick(target.checked)}
        />
        <button
          type="button"
          disabled={searching}
          aria-expanded={expanded || searching}
          onClick={() => setExpanded(!expanded)}
          className="group flex h-full flex-1 items-center justify-end gap-2 font-normal text-muted tabular-nums -outline-offset-2"
        >
          <span className="sr-only">{m.settings_areas_toggle({ emirate: name })}</span>
          {props.summary}
          <ChevronDown className="group-disabled:hidden group-aria-expanded:rotate-180" />
        </button>
      </div>
      {(expanded || searching) && (
        <ul className="grid gap-x-6 ps-6.5 pb-3 sm:grid-cols-2">{props.children}</ul>
      )}
    </div>
  );
}
