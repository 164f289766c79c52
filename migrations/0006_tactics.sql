ALTER TABLE `seats` ADD `strong` integer;--> statement-breakpoint
ALTER TABLE `setups` ADD `best_play` text;