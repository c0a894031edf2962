import "./order-page.css";
import type { Tracking } from "@hamper/domain/order-links/tracking";
import { ApiError } from "@hamper/domain/routes/client";
import { m } from "@hamper/messages";
import { lazy, type ReactNode, Suspense } from "react";
import { Notice } from "../../components/notice.tsx";
import { Pending } from "../../components/pending.tsx";
import { SiteLayout } from "../../components/site-layout.tsx";
import { OrderActions } from "../../order/order-actions.tsx";
import { NotFoundPage } from "../not-found/not-found-page.tsx";
import { ApprovalCard } from "./approval-card.tsx";
import { BillCard } from "./bill-card.tsx";
import { ChatBar } from "./chat/chat-bar.tsx";
import { ComplaintsCard } from "./complaints/complaints-card.tsx";
import { ConfirmDeliveryCard } from "./confirm-delivery-card.tsx";
import { isLapsed, LapsedPage } from "./lapsed-page.tsx";
import { OptionsCard } from "./options-card.tsx";
import { OrderLink, useTracking } from "./order-link.ts";
import { OrderTerms } from "./order-terms.tsx";
import { PayCard } from "./pay-card.tsx";
import { QuoteCard } from "./quote-card.tsx";
import { RatingCard } from "./rating-card.tsx";
import { ScheduleCard } from "./schedule/schedule-card.tsx";
import { SeriesCard } from "./series-card.tsx";
import { StatusCard } from "./status-card.tsx";
import { TimelineCard } from "./timeline-card.tsx";

const BookAgain = lazy(async () => ({ default: (await import("./book-again.tsx")).BookAgain }));

export function OrderPage({ token }: { token: string }): ReactNode {
  if (!new URLSearchParams(location.search).has("again")) return <TrackedOrder token={token} />;
  return (
    <Suspense>
      <BookAgain token={token} />
    </Suspense>
  );
}

function TrackedOrder({ token }: { token: string }): ReactNode {
  const { tracking, error, refresh, act } = useTracking(token);
  if (isLapsed(error)) return <LapsedPage />;
  if (error instanceof ApiError && ["not_found", "invalid"].includes(error.code)) return <NotFoundPage />;
  return (
    <SiteLayout>
      <div className="order-page">
        {tracking ? (
          <OrderLink value={{ ...tracking, token, act, refresh }}>
            {Boolean(error) && <Notice tone="warning">{m.link_offline()}</Notice>}
            <Sections {...tracking} />
          </OrderLink>
        ) : (
          <Pending error={error} retry={refresh} />
        )}
      </div>
    </SiteLayout>
  );
}

/** What needs an answer comes first. Each section leaves itself out while it has nothing to say. */
function Sections({ order }: Tracking): ReactNode {
  return (
    <>
      <title>{m.order_title({ reference: order.ref_no })}</title>
      <div className="stack">
        {order.practice && <Notice tone="info">{m.practice_about()}</Notice>}
        <StatusCard />
        <QuoteCard />
        <ApprovalCard />
        <PayCard />
        <ConfirmDeliveryCard />
        <RatingCard />
        <ComplaintsCard />
        <ScheduleCard />
        <TimelineCard />
      </div>
      <div className="stack">
        <BillCard />
        <SeriesCard />
        <OptionsCard />
        <OrderActions order={order} />
        {order.terms_version && <OrderTerms version={order.terms_version} />}
      </div>
      <ChatBar />
    </>
  );
}
