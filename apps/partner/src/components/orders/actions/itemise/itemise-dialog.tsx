import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Dialog } from "../../../dialog.tsx";
import { Loaded } from "../../../states.tsx";
import { WithPriceLists } from "../../../tiles/with-price-lists.tsx";
import { ItemiseForm } from "./itemise-form.tsx";
import { worksheetQuery } from "./worksheet-query.ts";

type Props = {
  order: OrderView;
  onClose: () => void;
  /** Saving also marks the order ready. */
  thenReady?: boolean;
};

export function ItemiseDialog(props: Props): ReactNode {
  const { order, onClose } = props;
  const query = useQuery(worksheetQuery(order.id));
  return (
    <Dialog widest title={m.itemise_title({ reference: order.ref_no })} onClose={onClose}>
      <WithPriceLists>
        {(lists, uses) => (
          <Loaded query={query}>
            {(worksheet) => <ItemiseForm {...props} worksheet={worksheet} lists={lists} uses={uses} />}
          </Loaded>
        )}
      </WithPriceLists>
    </Dialog>
  );
}
