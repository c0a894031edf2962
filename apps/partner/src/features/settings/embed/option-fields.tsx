import { languages } from "@hamper/domain/embedding/options";
import type { SnippetKind, SnippetOptions } from "@hamper/domain/embedding/snippet";
import { nameIn } from "@hamper/domain/language/name-in";
import type { Settings } from "@hamper/domain/partners/settings";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import type { Bound } from "../../../components/form/binding.ts";
import { SelectField, TextField } from "../../../components/form/fields.tsx";
import { Switch } from "../../../components/form/switch.tsx";

type Props = {
  kind: SnippetKind;
  settings: Settings;
  value: SnippetOptions;
  onChange: (change: Partial<SnippetOptions>) => void;
};

/** A default is the blank value, which the snippet leaves out. */
export function OptionFields({ kind, settings, value, onChange }: Props): ReactNode {
  const bind = (name: Exclude<keyof SnippetOptions, "autoHeight">, unset = ""): Bound<string> => ({
    value: value[name] ?? unset,
    onChange: (chosen) => onChange({ [name]: chosen }),
  });
  const services = settings.services.filter(({ hidden }) => !hidden);
  return (
    <>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-[2fr_1fr_1fr_4rem]">
        <SelectField
          label={m.embed_service()}
          options={[
            { value: "", label: m.embed_no_service() },
            ...services.map((service) => ({ value: service.id, label: nameIn(service) })),
          ]}
          {...bind("service")}
        />
        <SelectField
          label={m.embed_language()}
          options={languages.map((language) => ({
            value: language === "en" ? "" : language,
            label: new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language,
          }))}
          {...bind("lang")}
        />
        <SelectField
          label={m.embed_theme()}
          options={[
            { value: "", label: m.theme_light() },
            { value: "dark", label: m.theme_dark() },
          ]}
          {...bind("theme")}
        />
        <TextField
          type="color"
          label={m.embed_colour()}
          className="[&>input]:cursor-pointer [&>input]:px-1"
          {...bind("colour", settings.brandColour)}
        />
      </div>
      {kind === "inline" && (
        <Switch
          label={m.embed_auto_height()}
          hint={m.embed_auto_height_hint()}
          value={Boolean(value.autoHeight)}
          onChange={(autoHeight) => onChange({ autoHeight })}
        />
      )}
      {(kind === "popup" || kind === "floating") && (
        <TextField label={m.embed_label()} placeholder={m.site_book()} maxLength={40} {...bind("label")} />
      )}
    </>
  );
}
