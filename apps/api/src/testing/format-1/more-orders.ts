/**
 * SQL that brings format 1's database up to so many orders, by copying those that were handed over back in time, with
 * their documents and payments. `withHistory` copies their legs and events too, which only a backup reads.
 */
export function moreOrders(orders, { withHistory = false } = {}) {
  const copyRows = (table, link, changes = {}) =>
    `select pg_temp.copy_rows('${table}', '${link}', $$${JSON.stringify(changes)}$$);`;
  const history = [
    copyRows("legs", "order_id"),
    copyRows("order_events", "order_id", { feed_position: "nextval('serials')" }),
  ];
  return `
    set search_path = public;
    -- No foreign key checks and no triggers.
    set session_replication_role = replica;
    set maintenance_work_mem = '256MB';
    set jit = off;

    create temporary table finished as select * from orders where stage in ('delivered', 'completed');
    create temporary table past as
      select row_number() over () as position, id as original, md5(id::text || copy)::uuid as id, partner_id,
        md5(customer_id::text || copy / 5)::uuid as customer_id, copy * interval '2 hours' as shift
      from (
        select * from generate_series(1, ${orders}) copy, lateral (select * from finished where copy > 0 offset 0) each
        limit ${orders} - (select count(*) from orders)
      ) copies;
    analyze past;

    -- Indexes are far quicker to build at the end than to keep up.
    create temporary table indexes as
      select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as definition from pg_index
      where indrelid::regclass::text in ('orders', 'legs', 'order_events', 'invoices', 'payments')
        and indexrelid not in (select conindid from pg_constraint);
    do $$ begin execute (select string_agg('drop index ' || name, ';') from indexes); end $$;

    -- A column is copied as it is unless there is an expression for it, in which t is the original row.
    create function pg_temp.copy_rows(name text, link text, changes jsonb) returns void language plpgsql as $$
    begin
      execute (
        select format('insert into %I (%s) select %s from past join %I t on t.%I = past.original',
          name, string_agg(quote_ident(attname), ', '), string_agg(coalesce(changes ->> attname, case
            when attname = link then 'past.id'
            when atttypid = 'timestamptz'::regtype then format('t.%I - past.shift', attname)
            else format('t.%I', attname) end), ', '), name, link)
        from pg_attribute
        where attrelid = name::regclass and attnum > 0 and not attisdropped and attidentity = ''
      );
    end $$;

    create temporary sequence serials start 1000;
    insert into customers (id, partner_id, phone, created_at)
      select customer_id, partner_id, '+9715' || (20000000 + min(position)), '2020-01-01' from past group by 1, 2;
    ${copyRows("orders", "id", {
      customer_id: "past.customer_id",
      request_key: "null",
      link_token: "left(md5(past.id::text), 24)",
    })}
    ${copyRows("invoices", "order_id", { serial: "nextval('serials')" })}
    ${copyRows("payments", "order_id", { key: "md5(t.key || past.id)::uuid" })}
    ${withHistory ? history.join("\n") : ""}

    do $$ begin execute (select string_agg(definition, ';') from indexes); end $$;
    set default_statistics_target = 10;
    analyze`;
}
