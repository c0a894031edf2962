import { badgeWords } from "@hamper/domain/gamification/badge-words";
import { levels } from "@hamper/domain/gamification/levels";
import type {
  Notification,
  NotificationDetails,
  NotificationKind,
} from "@hamper/domain/notifications/notification";
import type { Permission } from "@hamper/domain/people/roles";
import { serviceLabels } from "@hamper/domain/status/services";
import { workLabels } from "@hamper/domain/status/work";
import { m } from "@hamper/messages";
import { type LinkOptions, linkOptions } from "@tanstack/react-router";
import {
  Award,
  CalendarClock,
  CircleCheck,
  CircleX,
  CreditCard,
  Gift,
  Inbox,
  LifeBuoy,
  type LucideIcon,
  MailX,
  MessageSquareWarning,
  PackageX,
  Phone,
  Smartphone,
  Star,
  TriangleAlert,
  Trophy,
} from "lucide-react";
import type { Tone } from "../../components/badge.tsx";

type Look = {
  text: (facts: Required<NotificationDetails> & { reference: string }) => string;
  icon: LucideIcon;
  tone: Tone;
  /** It interrupts whoever has the dashboard open. */
  toast?: boolean;
  /** Where it leads, if it is not about an order. */
  link?: LinkOptions;
  /** Who may follow the link, if not everyone who is told. */
  permission?: Permission;
};

const breakdown = {
  icon: TriangleAlert,
  tone: "danger",
  toast: true,
  link: linkOptions({ to: "/settings/status" }),
  permission: "system_status",
} as const;

const unsentLink = { icon: MailX, tone: "danger", toast: true, link: linkOptions({ to: "/users" }) } as const;

const calls = {
  quote: m.news_call_quote,
  approval: m.news_call_approval,
  payment_needed: m.news_call_payment,
  chat: m.news_call_chat,
};

export const looks: Record<NotificationKind, Look> = {
  new_booking: { text: m.news_new_booking, icon: Inbox, tone: "info", toast: true },
  card_failed: { text: m.news_card_failed, icon: CreditCard, tone: "warning" },
  customer_cancelled: { text: m.news_customer_cancelled, icon: CircleX, tone: "danger", toast: true },
  customer_rescheduled: { text: m.news_customer_rescheduled, icon: CalendarClock, tone: "warning" },
  quote_accepted: { text: m.news_quote_accepted, icon: CircleCheck, tone: "success" },
  quote_declined: { text: m.news_quote_declined, icon: CircleX, tone: "neutral" },
  bill_approved: { text: m.news_bill_approved, icon: CircleCheck, tone: "success", toast: true },
  bill_refused: { text: m.news_bill_refused, icon: CircleX, tone: "danger", toast: true },
  card_removed: { text: m.news_card_removed, icon: CreditCard, tone: "warning" },
  refund_not_made: { text: m.news_refund_not_made, icon: CreditCard, tone: "danger", toast: true },
  repeat_skipped: { text: m.news_repeat_skipped, icon: CalendarClock, tone: "neutral" },
  repeat_restored: { text: m.news_repeat_restored, icon: CalendarClock, tone: "success" },
  series_stopped: { text: m.news_series_stopped, icon: CircleX, tone: "warning" },
  pickup_failed: { text: m.news_pickup_failed, icon: TriangleAlert, tone: "danger", toast: true },
  delivery_failed: { text: m.news_delivery_failed, icon: TriangleAlert, tone: "danger", toast: true },
  delivery_disputed: { text: m.news_delivery_disputed, icon: TriangleAlert, tone: "danger", toast: true },
  bag_count_differs: { text: m.news_bag_count_differs, icon: PackageX, tone: "warning" },
  driver_conflict: {
    text: ({ reference }) =>
      reference ? m.news_driver_conflict({ reference }) : m.news_claim_without_order(),
    link: linkOptions({ to: "/" }),
    icon: Smartphone,
    tone: "warning",
    toast: true,
  },
  complaint: { text: m.news_complaint, icon: MessageSquareWarning, tone: "danger", toast: true },
  complaint_handed: {
    text: m.news_complaint_handed,
    icon: MessageSquareWarning,
    tone: "warning",
    toast: true,
  },
  rating: { text: m.news_rating, icon: Star, tone: "success" },
  support_ticket: {
    text: m.news_support_ticket,
    icon: LifeBuoy,
    tone: "info",
    link: linkOptions({ to: "/complaints", search: { tab: "support" } }),
  },
  support_reply: {
    text: m.news_support_reply,
    icon: LifeBuoy,
    tone: "success",
    toast: true,
    link: linkOptions({ to: "/complaints", search: { tab: "support" } }),
  },
  badge: {
    text: ({ badge }) => m.game_news_badge({ name: badgeWords[badge].name() }),
    icon: Award,
    link: linkOptions({ to: "/gamification", search: { tab: "badges" } }),
    tone: "success",
    toast: true,
  },
  level: {
    text: ({ level }) => m.game_news_level({ level, title: levels[level - 1]?.title() ?? "" }),
    icon: Trophy,
    link: linkOptions({ to: "/gamification" }),
    tone: "success",
    toast: true,
  },
  redemption: {
    text: m.game_news_redemption,
    icon: Gift,
    link: linkOptions({ to: "/gamification", search: { tab: "rewards" } }),
    tone: "info",
  },
  call_customer: { text: (facts) => calls[facts.about](facts), icon: Phone, tone: "warning", toast: true },
  invitation_failed: { text: m.news_invitation_failed, ...unsentLink },
  reset_failed: { text: m.news_reset_failed, ...unsentLink },
  service_failed: {
    text: ({ service }) => m.status_news_failed({ service: serviceLabels[service]() }),
    ...breakdown,
  },
  disk_full: { text: m.status_risk_full_disk, ...breakdown },
  webhooks_waiting: { text: m.hooks_risk_unreadable, ...breakdown },
  work_failed: { text: ({ work }) => m.status_news_work_failed({ work: workLabels[work]() }), ...breakdown },
};

export function linkOf(
  kind: NotificationKind,
  may: (permission: Permission) => boolean,
): LinkOptions | undefined {
  const { link, permission } = looks[kind];
  return !permission || may(permission) ? link : undefined;
}

export function describeNotification({ kind, order, details }: Notification): string {
  return looks[kind].text({
    ...(details as Required<NotificationDetails>),
    reference: order?.reference ?? "",
  });
}
