--> pending: "payer_id" IS NULL
-- Each document was one order's. It enters the books on the day that it was issued: a debt against the sale, its VAT
-- and its tip, or the reverse for a credit note. An entry's debits come first, and a line of nothing is left out.
WITH filled AS (
	UPDATE "invoices" SET "branch_id" = "partner_id", "payer_id" = (SELECT "customer_id" FROM "orders" WHERE "id" = "order_id")
	WHERE :batch
	RETURNING "id", "partner_id", "order_id", "kind", "issued_at", "total_fils", "tip_fils", "vat_fils"
), shared AS (
	INSERT INTO "invoice_shares" ("order_id", "invoice_id", "partner_id", "total_fils", "tip_fils", "vat_fils")
	SELECT "order_id", "id", "partner_id", "total_fils", "tip_fils", "vat_fils" FROM filled
)
INSERT INTO "journal_lines" ("partner_id", "branch_id", "at", "account", "debit_fils", "credit_fils", "invoice_id")
SELECT "partner_id", "partner_id", "issued_at", account, greatest(debit, 0), greatest(-debit, 0), "id"
FROM filled, LATERAL (
	SELECT place, account, CASE WHEN "kind" = 'credit_note' THEN -fils ELSE fils END AS debit
	FROM (VALUES
		(1, 'receivables', "total_fils"),
		(2, CASE WHEN "kind" = 'credit_note' THEN 'sales_credits' ELSE 'sales' END, "tip_fils" + "vat_fils" - "total_fils"),
		(3, 'vat', -"vat_fils"),
		(4, 'tips', -"tip_fils")
	) AS parts(place, account, fils)
) lines
WHERE debit <> 0
ORDER BY "id", debit < 0, place
