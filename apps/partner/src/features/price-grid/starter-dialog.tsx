import type { Service } from "@hamper/domain/catalogue/service";
import { addStarterList } from "@hamper/domain/price-grid/add-starter-list";
import type { PriceRow } from "@hamper/domain/price-grid/price-row";
import { m } from "@hamper/messages";
import { randomId } from "@hamper/ui/random-id";
import type { ReactNode } from "react";
import { Banner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";
import { Dialog, DialogActions } from "../../components/dialog.tsx";
import type { Edits } from "./use-edits.ts";

type Props = { rows: PriceRow[]; services: Service[]; edits: Edits; onClose: () => void };

export function StarterDialog({ rows, services, edits, onClose }: Props): ReactNode {
  const ids = services.map(({ id }) => id);
  const { rows: started, garments, prices } = addStarterList(rows, ids, randomId);
  return (
    <Dialog title={m.grid_starter_title()} description={m.grid_starter_about()} onClose={onClose}>
      <Banner>{prices > 0 ? m.grid_starter_adds({ garments, prices }) : m.grid_starter_nothing()}</Banner>
      <DialogActions>
        <Button
          variant="primary"
          disabled={prices === 0}
          onClick={() => {
            edits.edit(started);
            onClose();
          }}
        >
          {m.grid_starter_add()}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
