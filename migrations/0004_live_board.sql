ALTER TABLE `games` ADD `live_board` text;--> statement-breakpoint
ALTER TABLE `games` ADD `waited` integer;