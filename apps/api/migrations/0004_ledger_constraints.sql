-- A key could be used on two orders, and is now unique within its partner and kind. The first use keeps it.
UPDATE "payments" p SET "key" = p."key" || ' ' || p."order_id"
FROM (SELECT "partner_id", "key", "kind", min("id") AS "first" FROM "payments" GROUP BY 1, 2, 3 HAVING count(*) > 1) reused
WHERE (p."partner_id", p."key", p."kind") = (reused."partner_id", reused."key", reused."kind") AND p."id" > reused."first";--> statement-breakpoint
ALTER TABLE "orders"
	ALTER COLUMN "branch_id" SET NOT NULL,
	ALTER COLUMN "payer_kind" DROP DEFAULT,
	ALTER COLUMN "payer_id" SET NOT NULL,
	ALTER COLUMN "express_percent" DROP DEFAULT,
	ALTER COLUMN "lines" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "invoices"
	ALTER COLUMN "branch_id" SET NOT NULL,
	ALTER COLUMN "payer_kind" DROP DEFAULT,
	ALTER COLUMN "payer_id" SET NOT NULL,
	DROP COLUMN "order_id";--> statement-breakpoint
ALTER TABLE "payments"
	ALTER COLUMN "branch_id" SET NOT NULL,
	ALTER COLUMN "payer_kind" DROP DEFAULT,
	ALTER COLUMN "payer_id" SET NOT NULL,
	DROP COLUMN "order_id";--> statement-breakpoint
ALTER TABLE "invoice_shares" ADD CONSTRAINT "invoice_shares_order_id_invoice_id_pk" PRIMARY KEY("order_id","invoice_id");--> statement-breakpoint
ALTER TABLE "allocations" ADD CONSTRAINT "allocations_order_id_payment_id_pk" PRIMARY KEY("order_id","payment_id");--> statement-breakpoint
CREATE UNIQUE INDEX "invoices_partner_id_kind_serial_index" ON "invoices" USING btree ("partner_id","kind","serial");--> statement-breakpoint
CREATE INDEX "invoices_partner_id_issued_at_index" ON "invoices" USING btree ("partner_id","issued_at");--> statement-breakpoint
CREATE UNIQUE INDEX "orders_partner_id_number_index" ON "orders" USING btree ("partner_id","number");--> statement-breakpoint
CREATE INDEX "orders_partner_id_stage_number_index" ON "orders" USING btree ("partner_id","stage","number");--> statement-breakpoint
CREATE INDEX "orders_received" ON "orders" USING btree ("partner_id","created_at","number","stage");--> statement-breakpoint
CREATE INDEX "orders_partner_id_updated_at_index" ON "orders" USING btree ("partner_id","updated_at");--> statement-breakpoint
CREATE INDEX "orders_customer_id_index" ON "orders" USING btree ("customer_id");--> statement-breakpoint
CREATE INDEX "orders_flagged" ON "orders" USING btree ("partner_id","updated_at") WHERE flags <> '[]' and flags - 'unverified' <> '[]';--> statement-breakpoint
CREATE INDEX "orders_unpaid" ON "orders" USING btree ("partner_id","number") WHERE unpaid_fils > 0;--> statement-breakpoint
CREATE UNIQUE INDEX "orders_partner_id_request_key_index" ON "orders" USING btree ("partner_id","request_key") WHERE request_key is not null;--> statement-breakpoint
CREATE INDEX "orders_search" ON "orders" USING gin (('h-' || "number"::text || ' ' || search_text) gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "payments_partner_id_at_index" ON "payments" USING btree ("partner_id","at");--> statement-breakpoint
CREATE INDEX "branches_partner_id_index" ON "branches" USING btree ("partner_id");--> statement-breakpoint
CREATE INDEX "journal_lines_partner_id_at_id_index" ON "journal_lines" USING btree ("partner_id","at","id");--> statement-breakpoint
CREATE INDEX "journal_lines_invoice_id_index" ON "journal_lines" USING btree ("invoice_id") WHERE invoice_id is not null;--> statement-breakpoint
CREATE INDEX "journal_lines_payment_id_index" ON "journal_lines" USING btree ("payment_id") WHERE payment_id is not null;--> statement-breakpoint
CREATE INDEX "invoice_shares_invoice_id_index" ON "invoice_shares" USING btree ("invoice_id");--> statement-breakpoint
CREATE INDEX "allocations_payment_id_index" ON "allocations" USING btree ("payment_id");--> statement-breakpoint
CREATE INDEX "invoices_payer_id_index" ON "invoices" USING btree ("payer_id");--> statement-breakpoint
CREATE UNIQUE INDEX "payments_partner_id_key_kind_index" ON "payments" USING btree ("partner_id","key","kind");--> statement-breakpoint
CREATE INDEX "payments_payer_id_index" ON "payments" USING btree ("payer_id");--> statement-breakpoint
CREATE INDEX "journal_lines_partner_id_account_at_id_index" ON "journal_lines" USING btree ("partner_id","account","at","id");--> statement-breakpoint
ALTER TABLE "branches" ADD CONSTRAINT "branches_partner_id_partners_id_fk" FOREIGN KEY ("partner_id") REFERENCES "public"."partners"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "journal_lines" ADD CONSTRAINT "journal_lines_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "journal_lines" ADD CONSTRAINT "journal_lines_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "public"."payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoice_shares" ADD CONSTRAINT "invoice_shares_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoice_shares" ADD CONSTRAINT "invoice_shares_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "allocations" ADD CONSTRAINT "allocations_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "allocations" ADD CONSTRAINT "allocations_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "public"."payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_branch_id_branches_id_fk" FOREIGN KEY ("branch_id") REFERENCES "public"."branches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_branch_id_branches_id_fk" FOREIGN KEY ("branch_id") REFERENCES "public"."branches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_branch_id_branches_id_fk" FOREIGN KEY ("branch_id") REFERENCES "public"."branches"("id") ON DELETE no action ON UPDATE no action;
