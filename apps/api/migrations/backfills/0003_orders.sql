--> pending: "lines" IS NULL
-- Writes down each bill as it was worked out on reading: the discount comes off before the top-up to the minimum,
-- there is no top-up or express until the order is billed, and express is 50%.
-- A share is floor((2 × fils × numerator + denominator) / (2 × denominator)), in floating point as it was.
UPDATE "orders" SET "branch_id" = "partner_id", "payer_id" = "customer_id", "lines" = (
	SELECT work.lines || (
		SELECT coalesce(jsonb_agg(jsonb_build_object(
			'kind', kind, 'id', kind, 'name', '', 'nameAr', '', 'quantity', null, 'grams', null,
			'unitPriceFils', fils, 'amountFils', fils, 'note', note
		)), '[]')
		FROM (VALUES
			('quote', quoted.fils, ''),
			('discount', -discounted.off, coalesce("discount"->>'reason', '')),
			('minimum_order', service.fils - discounted.fils, ''),
			('express', CASE WHEN "billed" AND "express" THEN floor((2 * service.fils::float8 * 50 + 100) / 200)::bigint END, ''),
			('delivery_fee', "delivery_fee_fils", ''),
			('tip', floor((2 * service.fils::float8 * "tip_percent" + 100) / 200)::bigint, '')
		) AS adjustments(kind, fils, note)
		WHERE fils <> 0 OR kind = 'quote' AND fils IS NOT NULL
	)
	FROM (SELECT CASE WHEN "quote"->'accepted' = 'true' THEN ("quote"->'amountFils')::bigint END AS fils OFFSET 0) quoted,
	LATERAL (
		SELECT coalesce(sum(fils), 0)::bigint AS fils, coalesce(jsonb_agg(jsonb_build_object(
			'kind', kind, 'id', entry->'id', 'name', entry->'name', 'nameAr', coalesce(entry->>'nameAr', ''),
			'quantity', quantity, 'grams', grams,
			-- An accepted quote covers the work, which then has no amounts.
			'unitPriceFils', CASE WHEN quoted.fils IS NOT NULL THEN null
				WHEN grams > 0 THEN floor((2 * fils::float8 * 1000 + grams) / (2 * grams))::bigint
				ELSE (entry->'priceFils')::bigint END,
			'amountFils', CASE WHEN quoted.fils IS NULL THEN fils END,
			'note', note
		)), '[]') AS lines
		FROM (
			SELECT 'service', service, null::bigint, null::bigint, (service->'priceFils')::bigint, ''
			FROM jsonb_array_elements("services") AS services(service) WHERE "items" = '[]'
			UNION ALL
			SELECT 'item', item, CASE WHEN NOT weighed THEN measure END, CASE WHEN weighed THEN measure END,
				-- By weight, the base price covers the first kilograms and each gram beyond is pro rata.
				CASE WHEN NOT weighed THEN price * measure ELSE price + floor((
					2 * (item->'byWeight'->'perKgFils')::float8 * greatest(0, measure - (item->'byWeight'->'includedKg')::float8 * 1000) + 1000
				) / 2000)::bigint END,
				item->>'note'
			FROM (
				SELECT item, item->>'byWeight' IS NOT NULL, (item->'quantity')::bigint, (item->'priceFils')::bigint
				FROM jsonb_array_elements("items") AS items(item)
			) AS counted(item, weighed, measure, price)
		) AS entries(kind, entry, quantity, grams, fils, note)
	) work,
	LATERAL (
		SELECT off, coalesce(quoted.fils, work.fils) - off AS fils
		FROM (SELECT coalesce(("discount"->>'amountFils')::bigint, 0)) AS given(off) OFFSET 0
	) discounted,
	LATERAL (SELECT CASE WHEN "billed" THEN greatest(discounted.fils, "minimum_order_fils") ELSE discounted.fils END AS fils) service
)
WHERE :batch
