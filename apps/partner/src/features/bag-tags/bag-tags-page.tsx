import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { Link, useParams } from "@tanstack/react-router";
import { ArrowLeft, Printer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAccount } from "../../account/queries.ts";
import { Banner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";
import { SelectField } from "../../components/form/fields.tsx";
import { orderQuery } from "../../components/orders/queries.ts";
import { Page } from "../../components/page.tsx";
import { Loaded } from "../../components/states.tsx";
import { BagTag } from "./bag-tag.tsx";

const usualMostBags = 20;

export function BagTagsPage(): ReactNode {
  const { id } = useParams({ from: "/_shell/orders/$id_/tags" });
  return <Loaded query={useQuery(orderQuery(id))}>{(order) => <BagTags order={order} />}</Loaded>;
}

function BagTags({ order }: { order: OrderView }): ReactNode {
  const { trial } = useAccount();
  // Until the bags are counted, there is one for each service, as customers are asked to pack them.
  const counted = order.pickup_leg.bag_count || order.services.length;
  const [bags, setBags] = useState(counted);

  const back = (
    <Link to="/orders/$id" params={{ id: order.id }} className="link flex items-center gap-1 self-start">
      <ArrowLeft className="rtl:-scale-x-100" />
      {m.order_title({ reference: order.ref_no })}
    </Link>
  );
  return (
    <>
      <style>{"@page { margin: 4mm }"}</style>
      <div className="print:hidden">
        <Page title={m.tags_title()} description={m.tags_description()} breadcrumb={back}>
          {trial && <Banner>{m.qr_needs_public_address()}</Banner>}
          <div className="flex items-end gap-2">
            <SelectField
              label={m.bags()}
              className="w-24"
              value={String(bags)}
              onChange={(value) => setBags(Number(value))}
              options={upTo(Math.max(counted, usualMostBags)).map((n) => ({ value: `${n}`, label: `${n}` }))}
            />
            <Button variant="primary" icon={Printer} onClick={() => print()}>
              {m.print()}
            </Button>
          </div>
        </Page>
      </div>
      <ul aria-label={m.tags_title()} className="flex flex-wrap gap-[4mm] px-4 pb-6 md:px-6 print:p-0">
        {upTo(bags).map((bag) => (
          <BagTag key={bag} order={order} bag={bag} bags={bags} />
        ))}
      </ul>
    </>
  );
}

function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}
