CREATE TABLE `dailies` (
	`place` text NOT NULL,
	`day` integer NOT NULL,
	`guild_id` text,
	`secret` text NOT NULL,
	`puzzle` text,
	PRIMARY KEY(`place`, `day`)
);
--> statement-breakpoint
CREATE INDEX `dailies_by_day` ON `dailies` (`day`);--> statement-breakpoint
CREATE TABLE `daily_attempts` (
	`place` text NOT NULL,
	`day` integer NOT NULL,
	`user_id` text NOT NULL,
	`guild_id` text,
	`name` text,
	`picks` text NOT NULL,
	`score` integer,
	`ended_at` integer,
	`shared` integer NOT NULL,
	PRIMARY KEY(`place`, `day`, `user_id`)
);
--> statement-breakpoint
CREATE INDEX `daily_attempts_by_rank` ON `daily_attempts` (`place`,`day`,`score`,`ended_at`,`user_id`);--> statement-breakpoint
CREATE INDEX `daily_attempts_by_user` ON `daily_attempts` (`user_id`);--> statement-breakpoint
CREATE INDEX `daily_attempts_forgotten` ON `daily_attempts` (`day`) WHERE "daily_attempts"."name" is null;--> statement-breakpoint
CREATE TABLE `daily_streaks` (
	`user_id` text NOT NULL,
	`place` text NOT NULL,
	`guild_id` text,
	`last_day` integer NOT NULL,
	`days` integer NOT NULL,
	`best` integer NOT NULL,
	PRIMARY KEY(`user_id`, `place`)
);
--> statement-breakpoint
CREATE INDEX `daily_streaks_direct` ON `daily_streaks` (`last_day`) WHERE "daily_streaks"."guild_id" is null;--> statement-breakpoint
PRAGMA foreign_keys=OFF;--> statement-breakpoint
CREATE TABLE `__new_announcements` (
	`id` text PRIMARY KEY NOT NULL,
	`game_id` text,
	`guild_id` text,
	`channel_id` text NOT NULL,
	`json` text NOT NULL,
	`created_at` integer NOT NULL,
	`due_at` integer NOT NULL,
	`attempts` integer NOT NULL,
	`refused_at` integer
);
--> statement-breakpoint
INSERT INTO `__new_announcements`("id", "game_id", "channel_id", "json", "created_at", "due_at", "attempts", "refused_at") SELECT "id", "game_id", "channel_id", "json", "created_at", "due_at", "attempts", "refused_at" FROM `announcements`;--> statement-breakpoint
DROP TABLE `announcements`;--> statement-breakpoint
ALTER TABLE `__new_announcements` RENAME TO `announcements`;--> statement-breakpoint
PRAGMA foreign_keys=ON;--> statement-breakpoint
CREATE INDEX `announcements_by_time` ON `announcements` (`due_at`);--> statement-breakpoint
CREATE INDEX `announcements_refused` ON `announcements` (`channel_id`) WHERE "announcements"."refused_at" is not null;--> statement-breakpoint
ALTER TABLE `servers` ADD `daily_due` integer;--> statement-breakpoint
CREATE INDEX `servers_by_daily` ON `servers` (`daily_due`) WHERE "servers"."daily_due" is not null;