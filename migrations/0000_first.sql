CREATE TABLE `announcements` (
	`id` text PRIMARY KEY NOT NULL,
	`game_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`json` text NOT NULL,
	`created_at` integer NOT NULL,
	`due_at` integer NOT NULL,
	`attempts` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `announcements_by_time` ON `announcements` (`due_at`);--> statement-breakpoint
CREATE TABLE `boards` (
	`guild_id` text NOT NULL,
	`key` text NOT NULL,
	`name` text NOT NULL,
	`size` integer NOT NULL,
	`json` text NOT NULL,
	PRIMARY KEY(`guild_id`, `key`)
);
--> statement-breakpoint
CREATE TABLE `channels` (
	`id` text PRIMARY KEY NOT NULL,
	`game_id` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `channels_by_game` ON `channels` (`game_id`);--> statement-breakpoint
CREATE TABLE `drafts` (
	`id` text PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`created_at` integer NOT NULL,
	`json` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `events` (
	`game_id` text NOT NULL,
	`number` integer NOT NULL,
	`at` integer NOT NULL,
	`interaction_id` text,
	`actor_id` text,
	`subject_id` text,
	`json` text NOT NULL,
	PRIMARY KEY(`game_id`, `number`)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `events_by_interaction` ON `events` (`interaction_id`) WHERE "events"."interaction_id" is not null;--> statement-breakpoint
CREATE INDEX `events_by_subject` ON `events` (`subject_id`) WHERE "events"."subject_id" is not null;--> statement-breakpoint
CREATE INDEX `events_by_actor` ON `events` (`actor_id`) WHERE "events"."actor_id" is not null;--> statement-breakpoint
CREATE TABLE `games` (
	`id` text PRIMARY KEY NOT NULL,
	`guild_id` text,
	`channel_id` text NOT NULL,
	`host_id` text,
	`setup_hash` text NOT NULL,
	`kind` text NOT NULL,
	`secret` text NOT NULL,
	`options` text NOT NULL,
	`can_post` integer NOT NULL,
	`created_at` integer NOT NULL,
	`version` integer NOT NULL,
	`state` text NOT NULL,
	`last_interaction` text NOT NULL,
	`ended_at` integer,
	`played_at` integer,
	`tally_from` integer,
	`due_at` integer,
	`live_message_id` text
);
--> statement-breakpoint
CREATE INDEX `games_by_channel` ON `games` (`channel_id`,`created_at`);--> statement-breakpoint
CREATE INDEX `games_by_guild` ON `games` (`guild_id`,`played_at`,`id`);--> statement-breakpoint
CREATE INDEX `games_to_tally` ON `games` (`tally_from`,`id`) WHERE "games"."tally_from" is not null;--> statement-breakpoint
CREATE INDEX `games_by_deadline` ON `games` (`due_at`) WHERE "games"."due_at" is not null;--> statement-breakpoint
CREATE TABLE `members` (
	`game_id` text NOT NULL,
	`user_id` text NOT NULL,
	`name` text NOT NULL,
	`seat` integer,
	PRIMARY KEY(`game_id`, `user_id`)
);
--> statement-breakpoint
CREATE TABLE `proof_files` (
	`proof_id` text NOT NULL,
	`name` text NOT NULL,
	`game_id` text NOT NULL,
	`data` blob NOT NULL,
	PRIMARY KEY(`proof_id`, `name`)
);
--> statement-breakpoint
CREATE TABLE `proofs` (
	`id` text PRIMARY KEY NOT NULL,
	`game_id` text NOT NULL,
	`number` integer NOT NULL,
	`seat` integer NOT NULL,
	`square` integer NOT NULL,
	`user_id` text,
	`note` text,
	`link` text,
	`status` text NOT NULL,
	`reviewer_id` text,
	`reason` text,
	`message_id` text
);
--> statement-breakpoint
CREATE INDEX `proofs_by_game` ON `proofs` (`game_id`,`number`);--> statement-breakpoint
CREATE TABLE `pulse` (
	`id` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `quiet` (
	`user_id` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `reminders` (
	`game_id` text NOT NULL,
	`seat` integer NOT NULL,
	`due_at` integer,
	PRIMARY KEY(`game_id`, `seat`)
);
--> statement-breakpoint
CREATE INDEX `reminders_by_time` ON `reminders` (`due_at`) WHERE "reminders"."due_at" is not null;--> statement-breakpoint
CREATE TABLE `seats` (
	`game_id` text NOT NULL,
	`seat` integer NOT NULL,
	`kind` text NOT NULL,
	`user_id` text,
	`name` text NOT NULL,
	`avatar` text,
	`state` text NOT NULL,
	`score` integer,
	`since` integer NOT NULL,
	PRIMARY KEY(`game_id`, `seat`)
);
--> statement-breakpoint
CREATE INDEX `seats_by_user` ON `seats` (`user_id`,`game_id`);--> statement-breakpoint
CREATE INDEX `seats_by_rank` ON `seats` (`game_id`,score desc,`since`) WHERE "seats"."score" is not null;--> statement-breakpoint
CREATE TABLE `servers` (
	`id` text PRIMARY KEY NOT NULL,
	`settings` text DEFAULT '{}' NOT NULL,
	`removed_at` integer
);
--> statement-breakpoint
CREATE TABLE `setups` (
	`hash` text PRIMARY KEY NOT NULL,
	`guild_id` text,
	`json` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `tallies` (
	`guild_id` text NOT NULL,
	`user_id` text NOT NULL,
	`period` text NOT NULL,
	`wins` integer NOT NULL,
	`games` integer NOT NULL,
	`json` text NOT NULL,
	PRIMARY KEY(`guild_id`, `user_id`, `period`)
);
--> statement-breakpoint
CREATE INDEX `tallies_by_rank` ON `tallies` (`guild_id`,`period`,wins desc,`games`,`user_id`);--> statement-breakpoint
CREATE TABLE `tasks` (
	`game_id` text NOT NULL,
	`square` integer NOT NULL,
	`json` text NOT NULL,
	PRIMARY KEY(`game_id`, `square`)
);
--> statement-breakpoint
CREATE TABLE `teams` (
	`game_id` text NOT NULL,
	`seat` integer NOT NULL,
	`role_id` text,
	`channel_id` text,
	PRIMARY KEY(`game_id`, `seat`)
);
