import { maxNameLength } from "@hamper/domain/input/fields";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { quickFindSize } from "@hamper/domain/search/quick-find";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { Search, X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type KeyboardEvent, lazy, type ReactNode, Suspense, useId, useState } from "react";
import { describeFailure } from "../../api.ts";
import { Boundary } from "../../components/boundary.tsx";
import { IconButton } from "../../components/button.tsx";
import { Modal } from "../../components/modal.tsx";
import { useOpenOrder } from "../../components/orders/order-link.tsx";
import { useFoundOrders } from "./use-found-orders.ts";

const FoundOrder = lazy(async () => ({ default: (await import("./found-order.tsx")).FoundOrder }));

/** Finds any order from any screen. Before anything is typed it offers the newest. */
export function QuickFind({ onClose }: { onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState("");
  const [cursor, setCursor] = useState(0);
  const { orders, error, upToDate } = useFoundOrders(typed);
  const openOrder = useOpenOrder();
  const listId = useId();
  const active = orders?.[cursor];

  function open(order: OrderView | undefined): void {
    if (!order) return;
    onClose();
    openOrder(order.id);
  }

  async function steer(event: KeyboardEvent): Promise<void> {
    // Enter may come before the answer, and must not open what the last letter ruled out.
    if (event.key === "Enter") open((await upToDate())[cursor]);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !orders?.length) return;
    event.preventDefault();
    setCursor((cursor + step + orders.length) % orders.length);
  }

  const status = error ? describeFailure(error) : describeFound(orders);
  return (
    <Modal
      onClose={onClose}
      aria-describedby={undefined}
      className="inset-x-3 top-[8dvh] mx-auto max-h-[84dvh] max-w-xl overflow-hidden rounded-md [--enter-y:0.5rem]"
    >
      <Dialog.Title className="sr-only">{m.find_title()}</Dialog.Title>
      <div className="flex shrink-0 items-center gap-2.5 border-b ps-4 pe-2">
        <Search className="text-muted" />
        <input
          role="combobox"
          aria-label={m.find_title()}
          aria-expanded={Boolean(active)}
          aria-controls={listId}
          aria-activedescendant={active && `${listId}-${active.id}`}
          placeholder={m.find_placeholder()}
          autoComplete="off"
          maxLength={maxNameLength}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setCursor(0);
          }}
          onKeyDown={steer}
          className="h-12 min-w-0 flex-1 text-base outline-none placeholder:text-muted"
        />
        <IconButton icon={X} label={m.close()} onClick={onClose} />
      </div>
      <div
        id={listId}
        role="listbox"
        aria-label={m.find_results()}
        className="overflow-y-auto p-1 empty:hidden"
      >
        <Boundary>
          <Suspense>
            {orders?.map((order) => (
              <FoundOrder
                key={order.id}
                id={`${listId}-${order.id}`}
                order={order}
                active={order === active}
                onOpen={() => open(order)}
              />
            ))}
          </Suspense>
        </Boundary>
      </div>
      <p role="status" className="p-6 text-center text-muted empty:p-0">
        {status}
      </p>
      {typed && orders?.length === quickFindSize && (
        <Link
          to="/bookings/all"
          search={{ q: typed }}
          onClick={onClose}
          className="link border-t px-4 py-2.5 -outline-offset-2"
        >
          {m.find_see_all()}
        </Link>
      )}
    </Modal>
  );
}

function describeFound(orders: OrderView[] | undefined): string {
  if (!orders) return m.loading();
  return orders.length === 0 ? m.jobs_no_match() : "";
}
