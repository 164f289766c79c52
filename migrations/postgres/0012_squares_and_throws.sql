DROP INDEX "seats_by_rank";--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "square" bigint;--> statement-breakpoint
CREATE INDEX "seats_by_rank" ON "seats" USING btree ("game_id",score desc,"since","square") WHERE "score" is not null;--> statement-breakpoint
UPDATE "seats" SET "square" = "score" % 2048 WHERE "score" >= 0;--> statement-breakpoint
-- A throw that awaits its pick moves from the game to the seat whose turn it is. The JSON is edited as text, so that a
-- damaged row cannot stop the migration.
UPDATE "seats" SET "state" = '{' || substring("games"."state" FROM '"thrown":\{[^}]*\}') || ',' || substr("seats"."state", 2)
FROM "games"
WHERE "seats"."game_id" = "games"."id"
	AND "games"."state" ~ '"thrown":\{[^}]*\}'
	AND strpos("games"."state", '"turn":' || "seats"."seat" || ',') > 0;
