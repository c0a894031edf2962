import { maxPriceListItems, type PriceListItem } from "@hamper/domain/billing/price-list";
import { nameIn } from "@hamper/domain/language/name-in";
import { WholeSettingsPatch } from "@hamper/domain/partners/whole-settings";
import { m } from "@hamper/messages";
import { randomId } from "@hamper/ui/random-id";
import { useQuery } from "@tanstack/react-query";
import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../components/button.tsx";
import type { Fields } from "../../components/form/binding.ts";
import { SelectField, TextField } from "../../components/form/fields.tsx";
import { FilsField } from "../../components/form/number-fields.tsx";
import { Section } from "../../components/section.tsx";
import { priceListQuery, savePriceList, settingsQuery } from "../../components/settings/queries.ts";
import { SettingsForm } from "../../components/settings/settings-form.tsx";
import { Loaded } from "../../components/states.tsx";

const columns = "grid grid-cols-[1fr_1fr_2.5rem] items-start gap-2 sm:grid-cols-[1fr_1fr_1.2fr_5.5rem_2rem]";

export function PriceList(): ReactNode {
  return (
    <Loaded query={useQuery(priceListQuery)}>
      {(priceList) => (
        <SettingsForm
          saved={{ priceList }}
          schema={WholeSettingsPatch}
          onSave={(changes, key, was) =>
            savePriceList(changes.priceList ?? priceList, was.priceList ?? priceList, key)
          }
        >
          {(fields) => <Rows {...fields} />}
        </SettingsForm>
      )}
    </Loaded>
  );
}

function Rows({ values: { priceList }, field, set }: Fields<{ priceList: PriceListItem[] }>): ReactNode {
  const services = useQuery(settingsQuery).data?.services ?? [];
  const options = services.map((service) => ({ value: service.id, label: nameIn(service) }));

  function add(): void {
    const serviceId = priceList.at(-1)?.serviceId ?? options[0]?.value ?? "";
    set("priceList", [
      ...priceList,
      {
        id: randomId(),
        serviceId,
        name: "",
        nameAr: "",
        priceFils: 0,
        category: "",
        categoryAr: "",
        unit: "piece",
      },
    ]);
  }

  function row(item: PriceListItem, index: number): ReactNode {
    return (
      <fieldset
        key={item.id}
        aria-label={item.name || m.billing_new_item()}
        className={`${columns} min-w-0 max-sm:border-b max-sm:pb-3`}
      >
        <TextField
          hideLabel
          {...field(`priceList.${index}.name`)}
          label={m.billing_item()}
          autoFocus={!item.name}
        />
        <TextField
          hideLabel
          {...field(`priceList.${index}.nameAr`)}
          label={m.billing_item_ar()}
          dir="rtl"
          lang="ar"
        />
        <SelectField
          hideLabel
          {...field(`priceList.${index}.serviceId`)}
          label={m.billing_listed_under()}
          className="max-sm:row-2"
          options={options}
        />
        <FilsField
          hideLabel
          {...field(`priceList.${index}.priceFils`)}
          label={m.price_in_aed()}
          className="max-sm:row-2 [&>input]:text-right"
        />
        <IconButton
          icon={Trash2}
          label={m.remove_named({ name: item.name })}
          onClick={() => set("priceList", priceList.toSpliced(index, 1))}
        />
      </fieldset>
    );
  }

  return (
    <Section title={m.billing_price_list()}>
      <p className="text-muted">{m.billing_price_list_hint()}</p>
      <div aria-hidden className={`${columns} -mb-1 font-medium text-muted text-xs max-sm:hidden`}>
        {[m.billing_item(), m.billing_item_ar(), m.billing_listed_under(), m.price_in_aed()].map(
          (heading) => (
            <span key={heading}>{heading}</span>
          ),
        )}
      </div>
      {priceList.map(row)}
      <Button
        icon={Plus}
        className="self-start"
        disabled={priceList.length >= maxPriceListItems}
        onClick={add}
      >
        {m.billing_add_item()}
      </Button>
    </Section>
  );
}
