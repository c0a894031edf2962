import { StepForm } from "../step-form.tsx";
import "./address-step.css";
import { m } from "@hamper/messages";
import { CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { AddressFields } from "../../address/address-fields.tsx";
import { StreetSearch } from "../../address/street-search.tsx";
import { Notice } from "../../components/notice.tsx";
import { useDraft } from "../../draft.ts";
import { useProgress } from "../progress.ts";
import { useProblems } from "../use-problems.ts";

const detailsAboveCharacters = 5;

export function AddressStep(): ReactNode {
  const { street, area, location } = useDraft((draft) => draft.address);
  const cleared = useDraft((draft) => draft.cleared.pickup ?? draft.cleared.delivery);
  const checked = useProgress((progress) => progress.checked);
  const problems = useProblems().address;
  const [hadStreet] = useState(street !== "");
  const [editingArea, setEditingArea] = useState(false);
  const showsDetails =
    hadStreet || street.length > detailsAboveCharacters || area !== "" || location !== null;

  // An area that we do not serve is worth knowing now, not four steps later.
  const areaError = checked || (area !== "" && !editingArea) ? problems.area : undefined;
  const checks = {
    area: { error: areaError, onFocus: () => setEditingArea(true), onBlur: () => setEditingArea(false) },
    details: { error: problems.details },
  };

  return (
    <StepForm next="schedule">
      <StreetSearch alone={!showsDetails} error={checked || street.trim() ? problems.street : undefined} />
      {showsDetails ? (
        <div className="stack address-details">
          <AddressFields checks={(part) => checks[part]} />
          {cleared && <Notice tone="warning">{cleared}</Notice>}
          {!problems.street && !area.trim() && problems.area && !areaError && (
            <Notice tone="info">{problems.area}</Notice>
          )}
          {!problems.street && !problems.area && !problems.location && (
            <div className="notice success">
              <CircleCheck />
              <div>
                <strong>{m.five_location_confirmed()}</strong>
                <p>
                  <bdi>{street}</bdi>
                </p>
                {street === area && <p>{m.five_add_building()}</p>}
              </div>
            </div>
          )}
        </div>
      ) : (
        <p className="muted">{m.five_address_hint()}</p>
      )}
    </StepForm>
  );
}
