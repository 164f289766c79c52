ALTER TABLE `announcements` ADD `refused_at` integer;--> statement-breakpoint
CREATE INDEX `announcements_refused` ON `announcements` (`channel_id`) WHERE "announcements"."refused_at" is not null;--> statement-breakpoint
ALTER TABLE `servers` ADD `has_bot` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `servers` ADD `used_at` integer;--> statement-breakpoint
ALTER TABLE `servers` ADD `down_since` integer;--> statement-breakpoint
INSERT INTO servers (id) SELECT guild_id FROM games WHERE guild_id IS NOT NULL UNION SELECT guild_id FROM boards EXCEPT SELECT id FROM servers;
