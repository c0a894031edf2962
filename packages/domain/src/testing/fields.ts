import { may } from "../people/roles.ts";
import { routes } from "../routes/routes.ts";

/** Writes out a shape: `fields("street", { location: fields("lat lng") })` is street, location.lat, location.lng. */
export function fields(plain, nested = {}) {
  const inner = Object.entries(nested).flatMap(([name, paths]) => paths.map((path) => `${name}.${path}`));
  return joined(plain.match(/\S+/g) ?? [], inner);
}

export const joined = (...shapes) => [...new Set(shapes.flat())].sort();

/** Every field that a schema lets through, in the same form. */
export function fieldsOf(schema) {
  const inner = schema.wrapped ?? schema.item ?? schema.value;
  if (inner) return fieldsOf(inner);
  if (schema.type === "variant") return joined(...schema.options.map(fieldsOf));
  const paths = Object.entries(schema.entries ?? {}).map(([name, entry]) => {
    const below = fieldsOf(entry);
    return below.length > 0 ? fields("", { [name]: below }) : [name];
  });
  return joined(...paths);
}

/** The fields of each route for "anyone", a role or "api_key", leaving out routes that answer with none. */
export function answersOpenTo(caller) {
  const isOpen = (access) =>
    caller === "anyone"
      ? access === "public"
      : !["public", "entry", "signed"].includes(access) && may(caller, access);
  const answers = Object.entries(routes)
    .filter(([, { access }]) => isOpen(access))
    .map(([name, { data, answer }]) => [name, fieldsOf(data ?? answer ?? {})]);
  return Object.fromEntries(answers.filter(([, paths]) => paths.length > 0));
}

export const address = fields("street area type details", { location: fields("lat lng") });
export const area = fields("id emirate name nameAr latitude longitude served zoneId");
export const zone = fields("id name nameAr weekdays minimumOrderFils deliveryFeeFils freeDeliveryAboveFils");
const clause = fields("text textAr url urlAr");
export const laundryTerms = fields("version publishedAt", {
  liability: clause,
  uncollected: clause,
  privacy: clause,
});
export const sameDay = fields("hours percent");
export const byWeight = fields("includedKg perKgFils");

const hours = fields("opens closes", { breaks: fields("from to") });
export const openingHours = fields("closedDates", {
  openingHours: hours,
  specialHours: fields("name from to", { hours }),
});

export const origin = fields("traffic_source external_id", {
  channel: fields("id name"),
  attribution: fields(`utm_source utm_medium utm_campaign utm_term utm_content utm_id referrer site
    gclid gbraid wbraid dclid msclkid ttclid sccid twclid li_fat_id fbclid`),
});

const leg = fields("status mode attempt arrived_at finished_at bag_count", { technician: fields("id name") });
const lines = fields("kind id name quantity unit kg unit_price amount note", { service: fields("id name") });
export const customerOrder = fields(
  `ref_no ticket status stage version flow frequency express express_percent same_day order_link created_at updated_at
  customer_first_name customer_last_name customer_phone customer_email customer_comments
  pickup_option pickup_date pickup_time pickup_evening delivery_option delivery_date delivery_time delivery_evening
  total_amount total_is_estimate counted_by_customer minimum_order free_delivery_above provisional_vat amount_paid amount_credited balance_due ask_above awaiting_approval
  bill_refused practice approved_amount terms_version`,
  {
    address,
    delivery_address: address,
    zone: fields("id name"),
    customer_company: fields("name trn"),
    services: fields("id name price"),
    pickup_leg: leg,
    delivery_leg: leg,
    agreed_delivery: fields("date time evening"),
    quote: fields("amount note accepted", { offer: fields("total", { lines }), added: fields("id on_top") }),
    same_day_terms: sameDay,
    amounts: fields("services express same_day tip delivery_fee"),
    lines,
  },
);
