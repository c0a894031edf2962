import type { RewardId } from "@hamper/domain/gamification/rewards";
import { m } from "@hamper/messages";
import {
  CircleUserRound,
  Crown,
  Gift,
  GraduationCap,
  type LucideIcon,
  Palette,
  ScrollText,
  Shirt,
  Wrench,
} from "lucide-react";

export const rewardLooks: Record<
  RewardId,
  { name: () => string; description: () => string; icon: LucideIcon }
> = {
  avatar: { name: m.reward_avatar, description: m.reward_avatar_about, icon: CircleUserRound },
  theme: { name: m.reward_theme, description: m.reward_theme_about, icon: Palette },
  certificate: { name: m.reward_certificate, description: m.reward_certificate_about, icon: ScrollText },
  icon: { name: m.reward_icon, description: m.reward_icon_about, icon: Crown },
  apparel: { name: m.reward_apparel, description: m.reward_apparel_about, icon: Shirt },
  discount: { name: m.reward_discount, description: m.reward_discount_about, icon: Wrench },
  gift: { name: m.reward_gift, description: m.reward_gift_about, icon: Gift },
  training: { name: m.reward_training, description: m.reward_training_about, icon: GraduationCap },
};
