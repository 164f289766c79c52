CREATE TABLE `revisions` (
	`game_id` text NOT NULL,
	`subject` text NOT NULL,
	`until` integer NOT NULL,
	`text` text,
	PRIMARY KEY(`game_id`, `subject`, `until`)
);
--> statement-breakpoint
ALTER TABLE `proofs` ADD `picture_hashes` text;