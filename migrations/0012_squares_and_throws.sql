DROP INDEX `seats_by_rank`;--> statement-breakpoint
ALTER TABLE `seats` ADD `square` integer;--> statement-breakpoint
CREATE INDEX `seats_by_rank` ON `seats` (`game_id`,score desc,`since`,`square`) WHERE "seats"."score" is not null;--> statement-breakpoint
UPDATE `seats` SET `square` = `score` % 2048 WHERE `score` >= 0;--> statement-breakpoint
-- A throw that awaits its pick moves from the game to the seat whose turn it is. The JSON is edited as text, so that a
-- damaged row cannot stop the migration.
UPDATE `seats` SET `state` = '{' || substr(`waiting`.`rest`, 1, instr(`waiting`.`rest`, '}')) || ',' || substr(`seats`.`state`, 2)
FROM (
	SELECT `id`, `state` AS `whole`, substr(`state`, instr(`state`, '"thrown":{')) AS `rest`
	FROM `games` WHERE instr(`state`, '"thrown":{') > 0
) AS `waiting`
WHERE `seats`.`game_id` = `waiting`.`id` AND instr(`waiting`.`whole`, '"turn":' || `seats`.`seat` || ',') > 0;
