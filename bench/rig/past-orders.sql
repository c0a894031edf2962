-- Brings the demo up to :orders orders, by copying its finished ones back in time with all that hangs from them.
-- Each copy lies two days before the last, which makes about 220 orders a day however long the past is.

set maintenance_work_mem = '1GB';
set work_mem = '256MB';
set synchronous_commit = off;
-- No foreign key checks and no triggers.
set session_replication_role = replica;

create temporary table finished as
  select * from orders where stage in ('delivered', 'completed', 'cancelled') and flags = '[]' and unpaid_fils = 0
    and source <> 'carried_over';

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
  where indrelid::regclass::text in ('orders', 'legs', 'order_events', 'invoices', 'payments', 'ratings', 'credits', 'points_ledger',
      'invoice_shares', 'allocations', 'journal_lines')
    and indexrelid not in (select conindid from pg_constraint);
select 'drop index ' || name from indexes \gexec

-- Copies a table's rows for each past order, oldest first. A column is copied as it is unless `changes` gives
-- an expression for it, in which `t` is the original row. A table that names no order is read through `source`.
create function pg_temp.copy_rows(name text, link text, changes jsonb, source text default null) returns void language plpgsql as $$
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
  execute format('create temporary table originals as select * from %I', coalesce(source, name));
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
select setval('orders_' || replace(partner_id::text, '-', ''), max(number)) from orders group by partner_id;
select setval('complaints_' || replace(partner_id::text, '-', ''), max(number)) from complaints group by partner_id;
create temporary sequence complaint_numbers start 101;
create temporary sequence serials;

set enable_sort = off;
set jit = off;

insert into customers (id, partner_id, phone, created_at)
  select customer_id, (select id from partners), phone, min(booked_at) from past group by customer_id, phone;

select pg_temp.copy_rows('orders', 'id', $${
  "number": "1000 + past.position",
  "customer_id": "past.customer_id",
  "payer_id": "past.customer_id",
  "request_key": "null",
  "external_id": "t.external_id || '-' || past.position",
  "link_token": "lpad(past.position::text, 43, 'x')",
  "contact": "t.contact || jsonb_build_object('phoneNumber', past.phone)",
  "search_text": "replace(t.search_text, t.contact ->> 'phoneNumber', past.phone)"
}$$);

-- Each of the demo's documents and payments is one order's. A copy's id follows from the order's position and the
-- original's place in that order, so that its share and its journal lines can name it.
create temporary table documents as
  select invoices.*, order_id, row_number() over (partition by order_id order by id) as place
  from invoices join invoice_shares on invoice_id = id;
create temporary table entries as
  select payments.*, order_id, row_number() over (partition by order_id order by id) as place
  from payments join allocations on payment_id = id;
create temporary table shares as select s.*, place from invoice_shares s join documents on id = invoice_id;
create temporary table allocated as select a.*, place from allocations a join entries on id = payment_id;
create temporary table booked as
  select j.*, coalesce(d.order_id, e.order_id) as order_id, d.place as document_place, e.place as entry_place
  from journal_lines j left join documents d on d.id = invoice_id left join entries e on e.id = payment_id
  order by j.id;
create function pg_temp.id_of(bigint, bigint) returns bigint
  language sql immutable return 100000 + 20 * $1 + $2;

select pg_temp.copy_rows('invoices', 'order_id', $${
  "id": "pg_temp.id_of(past.position, t.place)",
  "payer_id": "past.customer_id",
  "serial": "nextval('serials')"
}$$, 'documents');
select pg_temp.copy_rows('payments', 'order_id', $${
  "id": "pg_temp.id_of(past.position, t.place)",
  "payer_id": "past.customer_id",
  "key": "md5(t.key || past.id)::uuid"
}$$, 'entries');
select pg_temp.copy_rows('invoice_shares', 'order_id', $${"invoice_id": "pg_temp.id_of(past.position, t.place)"}$$, 'shares');
select pg_temp.copy_rows('allocations', 'order_id', $${"payment_id": "pg_temp.id_of(past.position, t.place)"}$$, 'allocated');
select pg_temp.copy_rows('journal_lines', 'order_id', $${
  "invoice_id": "pg_temp.id_of(past.position, t.document_place)",
  "payment_id": "pg_temp.id_of(past.position, t.entry_place)"
}$$, 'booked');
select setval(pg_get_serial_sequence('invoices', 'id'), max(id)) from invoices;
select setval(pg_get_serial_sequence('payments', 'id'), max(id)) from payments;

select pg_temp.copy_rows('complaints', 'order_id', $${
  "id": "gen_random_uuid()",
  "number": "nextval('complaint_numbers')",
  "status": "replace(t.status, 'open', 'resolved')"
}$$);
select pg_temp.copy_rows(name, 'order_id', '{}')
  from unnest(array['legs', 'order_events', 'ratings', 'rated_technicians', 'credits', 'points_ledger']) name;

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
