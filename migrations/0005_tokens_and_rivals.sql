CREATE TABLE `favourites` (
	`user_id` text PRIMARY KEY NOT NULL,
	`token` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `rivals` (
	`guild_id` text NOT NULL,
	`user_id` text NOT NULL,
	`rival_id` text NOT NULL,
	`name` text NOT NULL,
	`games` integer NOT NULL,
	`wins` integer NOT NULL,
	`losses` integer NOT NULL,
	PRIMARY KEY(`guild_id`, `user_id`, `rival_id`)
);
--> statement-breakpoint
ALTER TABLE `seats` ADD `token` integer;