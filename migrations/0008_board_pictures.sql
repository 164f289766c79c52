CREATE TABLE `board_pictures` (
	`guild_id` text NOT NULL,
	`name` text NOT NULL,
	`bytes` integer NOT NULL,
	`used_at` integer NOT NULL,
	`data` blob NOT NULL,
	PRIMARY KEY(`guild_id`, `name`)
);
--> statement-breakpoint
CREATE INDEX `board_pictures_by_use` ON `board_pictures` (`used_at`);