ALTER TABLE `members` ADD `captain` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `proofs` ADD `task_id` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `proofs` ADD `squares` integer;