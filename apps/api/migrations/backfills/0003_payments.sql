--> pending: "payer_id" IS NULL
-- Each entry was one order's. Money enters the books on the day that it moved: its method's account against the debt,
-- or the reverse for a refund. A credit has no method, and its lines are its credit note's.
WITH filled AS (
	UPDATE "payments" SET "branch_id" = "partner_id", "payer_id" = (SELECT "customer_id" FROM "orders" WHERE "id" = "order_id")
	WHERE :batch
	RETURNING "id", "partner_id", "order_id", "kind", "method", "amount_fils", "at"
), allocated AS (
	INSERT INTO "allocations" ("order_id", "payment_id", "partner_id", "amount_fils")
	SELECT "order_id", "id", "partner_id", "amount_fils" FROM filled
)
INSERT INTO "journal_lines" ("partner_id", "branch_id", "at", "account", "debit_fils", "credit_fils", "payment_id")
SELECT "partner_id", "partner_id", "at", account, debit, credit, "id"
FROM filled, LATERAL (VALUES
	(CASE WHEN "kind" = 'refund' THEN 'receivables' ELSE "method" END, "amount_fils", 0),
	(CASE WHEN "kind" = 'refund' THEN "method" ELSE 'receivables' END, 0, "amount_fils")
) AS lines(account, debit, credit)
WHERE "method" IS NOT NULL
ORDER BY "id", credit
