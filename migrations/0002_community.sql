CREATE TABLE `presses` (
	`game_id` text NOT NULL,
	`seat` integer NOT NULL,
	`message_id` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`game_id`, `seat`)
);
--> statement-breakpoint
ALTER TABLE `events` ADD `actor_name` text;--> statement-breakpoint
ALTER TABLE `events` ADD `subject_name` text;--> statement-breakpoint
ALTER TABLE `members` ADD `by_role` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `proofs` ADD `former_channel_id` text;--> statement-breakpoint
ALTER TABLE `proofs` ADD `task_title` text;--> statement-breakpoint
ALTER TABLE `proofs` DROP COLUMN `status`;--> statement-breakpoint
ALTER TABLE `proofs` DROP COLUMN `reviewer_id`;--> statement-breakpoint
CREATE INDEX `games_that_are_events` ON `games` (`guild_id`,`created_at`) WHERE kind <> 'turns';--> statement-breakpoint
UPDATE games SET tally_from = ended_at WHERE kind = 'turns' AND state LIKE '%"ending":"default"%';
