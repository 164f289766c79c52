ALTER TABLE `events` ADD `seat` integer;--> statement-breakpoint
CREATE INDEX `events_by_seat` ON `events` (`game_id`,`seat`,`number`) WHERE "events"."seat" is not null;--> statement-breakpoint
ALTER TABLE `proofs` ADD `approved` integer;--> statement-breakpoint
CREATE INDEX `proofs_by_seat` ON `proofs` (`game_id`,`seat`,`number`);--> statement-breakpoint
CREATE INDEX `proofs_by_user` ON `proofs` (`user_id`,`game_id`,`seat`);--> statement-breakpoint
CREATE INDEX `proofs_to_settle` ON `proofs` (`game_id`,`approved`) WHERE "proofs"."approved" is null;--> statement-breakpoint
CREATE INDEX `announcements_by_channel` ON `announcements` (`channel_id`);--> statement-breakpoint
UPDATE `events` SET `seat` = coalesce(CASE WHEN json_valid(`json`) THEN json_extract(`json`, '$.seat') END, -1) WHERE `game_id` IN (SELECT `id` FROM `games` WHERE `kind` <> 'turns');
