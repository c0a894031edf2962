import { m } from "@hamper/messages";
import {
  Bell,
  CalendarCheck,
  CalendarRange,
  ChartColumn,
  CircleCheck,
  Inbox,
  LayoutDashboard,
  LifeBuoy,
  ListChecks,
  MessageSquare,
  Settings,
  Star,
  Ticket,
  Trophy,
  Truck,
  UserRound,
  Users,
} from "lucide-react";
import { useBoardCount } from "../../components/boards/use-board-count.ts";
import type { Destination } from "../../components/destination.ts";
import { useUnreadChatCount } from "../chat/queries.ts";
import { useOpenCaseCount } from "../complaints/queries.ts";
import { useUnreadCount } from "../notifications/queries.ts";

export const sidebarGroups: { id: string; label?: () => string; entries: Destination[] }[] = [
  {
    id: "overview",
    entries: [
      { to: "/", label: m.overview_nav, icon: LayoutDashboard, permission: "office" },
      { to: "/stops", label: m.stops_title, icon: Truck, permission: "own_stops" },
    ],
  },
  {
    id: "bookings",
    label: m.shell_bookings,
    entries: [
      {
        to: "/bookings/new",
        label: m.board_new_title,
        icon: Inbox,
        permission: "orders",
        useCount: () => useBoardCount("new", "new"),
      },
      { to: "/bookings/today", label: m.board_today_title, icon: CalendarCheck, permission: "orders" },
      { to: "/bookings/planned", label: m.board_planned_title, icon: CalendarRange, permission: "orders" },
      { to: "/bookings/delivery", label: m.board_delivery_title, icon: Truck, permission: "orders" },
      { to: "/bookings/all", label: m.jobs_title, icon: ListChecks, permission: "orders" },
      { to: "/bookings/accepted", label: m.board_accepted_title, icon: CircleCheck, permission: "orders" },
    ],
  },
  {
    id: "team",
    entries: [
      { to: "/gamification", label: m.game_nav, icon: Trophy, permission: "own_account" },
      { to: "/users", label: m.users_users, icon: Users, permission: "people" },
      {
        to: "/complaints",
        label: m.complaint_nav,
        icon: Ticket,
        permission: "office",
        useCount: useOpenCaseCount,
      },
      { to: "/ratings", label: m.rating_title, icon: Star, permission: "office" },
    ],
  },
  {
    id: "settings",
    entries: [
      { to: "/reports", label: m.reports_title, icon: ChartColumn, permission: "money" },
      { to: "/settings", label: m.settings_title, icon: Settings, permission: "settings" },
    ],
  },
];

/** Icons beside the user menu. A `spelledOut` one shows its label too, where there is room. */
export const headerLinks: (Destination & { spelledOut?: boolean })[] = [
  {
    to: "/notifications",
    label: m.notifications_title,
    icon: Bell,
    permission: "office",
    useCount: useUnreadCount,
  },
  {
    to: "/bookings/delivery",
    search: { show: "pending_confirmation" },
    label: m.shell_pending_confirmation,
    icon: Truck,
    permission: "office",
    spelledOut: true,
    useCount: () => useBoardCount("delivery", "pending_confirmation"),
  },
  {
    to: "/chat",
    label: m.chat_title,
    icon: MessageSquare,
    permission: "office",
    useCount: useUnreadChatCount,
  },
];

/** The user menu, above Sign Out. */
export const userMenuLinks: Destination[] = [
  { to: "/profile", label: m.profile_title, icon: UserRound, permission: "office" },
  { to: "/settings", label: m.settings_title, icon: Settings, permission: "settings" },
  { to: "/help", label: m.support_title, icon: LifeBuoy, permission: "office" },
];
