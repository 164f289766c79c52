CREATE TABLE "presses" (
	"game_id" text NOT NULL,
	"seat" bigint NOT NULL,
	"message_id" text NOT NULL,
	"at" bigint NOT NULL,
	CONSTRAINT "presses_game_id_seat_pk" PRIMARY KEY("game_id","seat")
);
--> statement-breakpoint
ALTER TABLE "events" ADD COLUMN "actor_name" text;--> statement-breakpoint
ALTER TABLE "events" ADD COLUMN "subject_name" text;--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "by_role" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "proofs" ADD COLUMN "former_channel_id" text;--> statement-breakpoint
ALTER TABLE "proofs" ADD COLUMN "task_title" text;--> statement-breakpoint
CREATE INDEX "games_that_are_events" ON "games" USING btree ("guild_id","created_at") WHERE kind <> 'turns';--> statement-breakpoint
ALTER TABLE "proofs" DROP COLUMN "status";--> statement-breakpoint
ALTER TABLE "proofs" DROP COLUMN "reviewer_id";--> statement-breakpoint
UPDATE games SET tally_from = ended_at WHERE kind = 'turns' AND state LIKE '%"ending":"default"%';
