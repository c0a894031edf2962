import type { HomeKit } from "@hamper/domain/partners/home-kit";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { TextAreaField, TextField } from "../../../components/form/fields.tsx";
import { Switch } from "../../../components/form/switch.tsx";
import { Section } from "../../../components/section.tsx";
import type { SettingsFields } from "../../../components/settings/partner-settings-form.tsx";
import { settingsQuery } from "../../../components/settings/queries.ts";
import { ColourField } from "./colour-field.tsx";
import { LogoField } from "./logo-field.tsx";
import { PhotoField } from "./photo-field.tsx";
import { Segments } from "./segments.tsx";

const typefaces = {
  system: m.home_typeface_system,
  modern: m.home_typeface_modern,
  rounded: m.home_typeface_rounded,
  classic: m.home_typeface_classic,
};

const corners = { square: m.home_corners_square, soft: m.home_corners_soft, round: m.home_corners_round };

const english = { dir: "ltr", lang: "en" };
const arabic = { dir: "rtl", lang: "ar" };

export function HomeFields({ field, kit }: SettingsFields & { kit: HomeKit }): ReactNode {
  const { words, rating, photoIds } = kit;
  const savedId = useQuery(settingsQuery).data?.photoId ?? null;
  return (
    <>
      <Section title={m.home_words()}>
        <p className="text-muted text-xs">{m.home_words_hint()}</p>
        <TextField
          {...field("headline")}
          {...english}
          label={m.home_headline_en()}
          placeholder={words.en.headline}
        />
        <TextAreaField
          {...field("tagline")}
          {...english}
          label={m.home_tagline_en()}
          placeholder={words.en.tagline}
        />
        <TextField
          {...field("headlineAr")}
          {...arabic}
          label={m.home_headline_ar()}
          placeholder={words.ar.headline}
        />
        <TextAreaField
          {...field("taglineAr")}
          {...arabic}
          label={m.home_tagline_ar()}
          placeholder={words.ar.tagline}
        />
        <Switch
          {...field("showRating")}
          label={m.home_show_rating()}
          hint={
            rating
              ? m.home_show_rating_hint({ stars: rating.average.toFixed(1), count: rating.count })
              : m.home_show_rating_none()
          }
        />
      </Section>
      <Section title={m.home_photo()}>
        <PhotoField {...field("photoId")} photoIds={photoIds} savedId={savedId} />
      </Section>
      <Section title={m.settings_brand()}>
        <ColourField {...field("brandColour")} />
        <Segments {...field("typeface")} label={m.home_typeface()} options={typefaces} />
        <Segments {...field("corners")} label={m.home_corners()} options={corners} />
      </Section>
      <Section title={m.settings_logo()}>
        <LogoField />
      </Section>
      <Section title={m.home_contact()}>
        <TextField
          {...field("whatsappPhone")}
          type="tel"
          label={m.home_whatsapp_number()}
          hint={m.home_whatsapp_hint()}
        />
        <TextField
          {...field("shopAddress")}
          {...english}
          label={m.home_address_en()}
          hint={m.home_address_hint()}
        />
        <TextField {...field("shopAddressAr")} {...arabic} label={m.home_address_ar()} />
      </Section>
    </>
  );
}
