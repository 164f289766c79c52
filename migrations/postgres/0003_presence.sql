ALTER TABLE "announcements" ADD COLUMN "refused_at" bigint;--> statement-breakpoint
ALTER TABLE "servers" ADD COLUMN "has_bot" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "servers" ADD COLUMN "used_at" bigint;--> statement-breakpoint
ALTER TABLE "servers" ADD COLUMN "down_since" bigint;--> statement-breakpoint
CREATE INDEX "announcements_refused" ON "announcements" USING btree ("channel_id") WHERE "refused_at" is not null;--> statement-breakpoint
INSERT INTO servers (id) SELECT guild_id FROM games WHERE guild_id IS NOT NULL UNION SELECT guild_id FROM boards EXCEPT SELECT id FROM servers;
