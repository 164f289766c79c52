ALTER TABLE "events" ADD COLUMN "seat" bigint;--> statement-breakpoint
ALTER TABLE "proofs" ADD COLUMN "approved" bigint;--> statement-breakpoint
CREATE INDEX "announcements_by_channel" ON "announcements" USING btree ("channel_id");--> statement-breakpoint
CREATE INDEX "events_by_seat" ON "events" USING btree ("game_id","seat","number") WHERE "seat" is not null;--> statement-breakpoint
CREATE INDEX "proofs_by_seat" ON "proofs" USING btree ("game_id","seat","number");--> statement-breakpoint
CREATE INDEX "proofs_by_user" ON "proofs" USING btree ("user_id","game_id","seat");--> statement-breakpoint
CREATE INDEX "proofs_to_settle" ON "proofs" USING btree ("game_id","approved") WHERE "approved" is null;--> statement-breakpoint
-- An event's own seat is the first in its text. A cast to json would fail on a damaged row, and on some escapes.
UPDATE "events" SET "seat" = coalesce(substring("json" from '"seat":([0-9]{1,9})')::bigint, -1) WHERE "game_id" IN (SELECT "id" FROM "games" WHERE "kind" <> 'turns');
