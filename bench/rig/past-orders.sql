-- Brings the demo up to :orders orders, by copying its finished ones back in time with all that hangs from them.
-- Each copy lies two days before the last, which makes about 220 orders a day however long the past is.

set maintenance_work_mem = '1GB';
set work_mem = '256MB';
set synchronous_commit = off;
-- No foreign key checks and no triggers.
set session_replication_role = replica;

create temporary table finished as
  select * from orders where stage in ('delivered', 'completed', 'cancelled') and flags = '[]' and unpaid_fils = 0;

-- Every five copies have customers of their own, with the demo's names and new phone numbers.
create temporary table copies as
  select id as original, gen_random_uuid() as id, 2 * copy as days, 2 * copy * interval '24 hours' as shift,
    created_at - 2 * copy * interval '24 hours' as booked_at,
    md5(customer_id::text || copy / 5)::uuid as customer_id,
    '+97152' || lpad(((copy / 5 * 1000 + right(contact ->> 'phoneNumber', 3)::bigint) * 3141593 % 10000000)::text, 7, '0') as phone
  from finished, generate_series(1, :orders / (select count(*) from finished) + 1) copy
  order by copy limit :orders - (select count(*) from orders);

create temporary table past as select *, row_number() over (order by booked_at) as position from copies;
create index on past (position);
analyze past;

-- Indexes are far quicker to build at the end than to keep up.
create temporary table indexes as
  select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as definition
  from pg_index
  where indrelid::regclass::text in ('orders', 'legs', 'order_events', 'invoices', 'payments', 'ratings', 'credits', 'points_ledger')
    and indexrelid not in (select conindid from pg_constraint);
select 'drop index ' || name from indexes \gexec

-- Copies a table's rows for each past order, oldest first. A column is copied as it is unless `changes` gives
-- an expression for it, in which `t` is the original row.
create function pg_temp.copy_rows(name text, link text, changes jsonb) returns void language plpgsql as $$
declare
  columns text;
  expressions text;
begin
  select string_agg(quote_ident(attname), ', '), string_agg(coalesce(changes ->> attname, case
      when attname = link then 'past.id'
      when atttypid = 'timestamptz'::regtype then format('t.%I - past.shift', attname)
      when atttypid = 'date'::regtype then format('t.%I - past.days::int', attname)
      else format('t.%I', attname) end), ', ')
    into columns, expressions
    from pg_attribute
    where attrelid = name::regclass and attnum > 0 and not attisdropped and (attidentity = '' or changes ? attname);
  execute format('create temporary table originals as select * from %I', name);
  execute format('create index on originals (%I)', link);
  execute format('insert into %I (%s) select %s from past join originals t on t.%I = past.original order by past.position',
    name, columns, expressions, link);
  drop table originals;
end $$;

-- The demo's own rows stay the newest.
update orders set number = number + :orders;
update ratings set number = number + :orders;
update complaints set number = number + :orders;
update invoices set serial = serial + 2 * :orders;
select setval(pg_get_serial_sequence('orders', 'number'), max(number)) from orders;
create temporary sequence serials;

set enable_sort = off;
set jit = off;

insert into customers (id, partner_id, phone, created_at)
  select customer_id, (select id from partners), phone, min(booked_at) from past group by customer_id, phone;

select pg_temp.copy_rows('orders', 'id', $${
  "number": "1000 + past.position",
  "customer_id": "past.customer_id",
  "request_key": "null",
  "link_token": "lpad(past.position::text, 43, 'x')",
  "contact": "t.contact || jsonb_build_object('phoneNumber', past.phone)",
  "search_text": "replace(t.search_text, t.contact ->> 'phoneNumber', past.phone)"
}$$);
select pg_temp.copy_rows('invoices', 'order_id', $${"serial": "nextval('serials')"}$$);
select pg_temp.copy_rows('complaints', 'order_id', $${
  "id": "gen_random_uuid()",
  "status": "replace(t.status, 'open', 'resolved')"
}$$);
select pg_temp.copy_rows(name, 'order_id', '{}')
  from unnest(array['legs', 'order_events', 'payments', 'ratings', 'rated_technicians', 'credits', 'points_ledger']) name;

reset enable_sort;

-- What the triggers would have counted.
truncate running_counts;
insert into running_counts (partner_id, subject, value, change)
  select partner_id, 'orders', stage, count(*) from orders group by 1, 3
  union all select partner_id, 'complaints', status, count(*) from complaints group by 1, 3
  union all select partner_id, 'ratings', stars::text, count(*) from ratings group by 1, 3
  union all select partner_id, id::text, stars::text, count(*)
    from rated_technicians join people on id = technician_id group by 1, 2, 3;

select definition from indexes \gexec
vacuum analyze;
