import { m } from "@hamper/messages";
import {
  Activity,
  Building2,
  Clock,
  CreditCard,
  DatabaseBackup,
  Globe,
  KeyRound,
  ListChecks,
  Map as MapIcon,
  MapPin,
  MessageSquareText,
  ReceiptText,
  Route,
  ShieldCheck,
  Shirt,
  SlidersHorizontal,
  Webhook,
} from "lucide-react";
import type { Destination } from "../../components/destination.ts";

/** The sub-pages of Business Settings. Each also has a route, which asks for the same permission. */
export const settingsPages: Destination[] = [
  { to: "/settings/business", label: m.settings_business, icon: Building2, permission: "settings" },
  { to: "/settings/services", label: m.services, icon: Shirt, permission: "settings" },
  { to: "/settings/billing", label: m.billing_title, icon: ReceiptText, permission: "settings" },
  {
    to: "/settings/cards",
    label: m.card_settings_title,
    icon: CreditCard,
    permission: "payment_credentials",
  },
  { to: "/settings/hours", label: m.opening_hours, icon: Clock, permission: "settings" },
  { to: "/settings/areas", label: m.settings_areas, icon: MapPin, permission: "settings" },
  { to: "/settings/zones", label: m.zones_title, icon: MapIcon, permission: "settings" },
  { to: "/settings/routes", label: m.shifts_title, icon: Route, permission: "people" },
  { to: "/settings/booking", label: m.settings_booking, icon: SlidersHorizontal, permission: "settings" },
  { to: "/settings/embed", label: m.embed_title, icon: Globe, permission: "settings" },
  { to: "/settings/messages", label: m.msg_title, icon: MessageSquareText, permission: "settings" },
  { to: "/settings/api-keys", label: m.keys_title, icon: KeyRound, permission: "api_keys" },
  { to: "/settings/webhooks", label: m.hooks_title, icon: Webhook, permission: "api_keys" },
  { to: "/settings/privacy", label: m.privacy_title, icon: ShieldCheck, permission: "all_data" },
  { to: "/settings/backup", label: m.backup_title, icon: DatabaseBackup, permission: "all_data" },
  {
    to: "/get-ready/$step",
    params: { step: "business" },
    label: m.guide_title,
    icon: ListChecks,
    permission: "first_day",
  },
  { to: "/settings/status", label: m.status_title, icon: Activity, permission: "system_status" },
];
