CREATE TABLE "announcements" (
	"id" text PRIMARY KEY NOT NULL,
	"game_id" text NOT NULL,
	"channel_id" text NOT NULL,
	"json" text NOT NULL,
	"created_at" bigint NOT NULL,
	"due_at" bigint NOT NULL,
	"attempts" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "boards" (
	"guild_id" text NOT NULL,
	"key" text NOT NULL,
	"name" text NOT NULL,
	"size" bigint NOT NULL,
	"json" text NOT NULL,
	CONSTRAINT "boards_guild_id_key_pk" PRIMARY KEY("guild_id","key")
);
--> statement-breakpoint
CREATE TABLE "channels" (
	"id" text PRIMARY KEY NOT NULL,
	"game_id" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "drafts" (
	"id" text PRIMARY KEY NOT NULL,
	"guild_id" text NOT NULL,
	"created_at" bigint NOT NULL,
	"json" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "events" (
	"game_id" text NOT NULL,
	"number" bigint NOT NULL,
	"at" bigint NOT NULL,
	"interaction_id" text,
	"actor_id" text,
	"subject_id" text,
	"json" text NOT NULL,
	CONSTRAINT "events_game_id_number_pk" PRIMARY KEY("game_id","number")
);
--> statement-breakpoint
CREATE TABLE "games" (
	"id" text PRIMARY KEY NOT NULL,
	"guild_id" text,
	"channel_id" text NOT NULL,
	"host_id" text,
	"setup_hash" text NOT NULL,
	"kind" text NOT NULL,
	"secret" text NOT NULL,
	"options" text NOT NULL,
	"can_post" bigint NOT NULL,
	"created_at" bigint NOT NULL,
	"version" bigint NOT NULL,
	"state" text NOT NULL,
	"last_interaction" text NOT NULL,
	"ended_at" bigint,
	"played_at" bigint,
	"tally_from" bigint,
	"due_at" bigint,
	"live_message_id" text
);
--> statement-breakpoint
CREATE TABLE "members" (
	"game_id" text NOT NULL,
	"user_id" text NOT NULL,
	"name" text NOT NULL,
	"seat" bigint,
	CONSTRAINT "members_game_id_user_id_pk" PRIMARY KEY("game_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "proof_files" (
	"proof_id" text NOT NULL,
	"name" text NOT NULL,
	"game_id" text NOT NULL,
	"data" "bytea" NOT NULL,
	CONSTRAINT "proof_files_proof_id_name_pk" PRIMARY KEY("proof_id","name")
);
--> statement-breakpoint
CREATE TABLE "proofs" (
	"id" text PRIMARY KEY NOT NULL,
	"game_id" text NOT NULL,
	"number" bigint NOT NULL,
	"seat" bigint NOT NULL,
	"square" bigint NOT NULL,
	"user_id" text,
	"note" text,
	"link" text,
	"status" text NOT NULL,
	"reviewer_id" text,
	"reason" text,
	"message_id" text
);
--> statement-breakpoint
CREATE TABLE "pulse" (
	"id" bigint PRIMARY KEY NOT NULL,
	"at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "quiet" (
	"user_id" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reminders" (
	"game_id" text NOT NULL,
	"seat" bigint NOT NULL,
	"due_at" bigint,
	CONSTRAINT "reminders_game_id_seat_pk" PRIMARY KEY("game_id","seat")
);
--> statement-breakpoint
CREATE TABLE "seats" (
	"game_id" text NOT NULL,
	"seat" bigint NOT NULL,
	"kind" text NOT NULL,
	"user_id" text,
	"name" text NOT NULL,
	"avatar" text,
	"state" text NOT NULL,
	"score" bigint,
	"since" bigint NOT NULL,
	CONSTRAINT "seats_game_id_seat_pk" PRIMARY KEY("game_id","seat")
);
--> statement-breakpoint
CREATE TABLE "servers" (
	"id" text PRIMARY KEY NOT NULL,
	"settings" text DEFAULT '{}' NOT NULL,
	"removed_at" bigint
);
--> statement-breakpoint
CREATE TABLE "setups" (
	"hash" text PRIMARY KEY NOT NULL,
	"guild_id" text,
	"json" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "tallies" (
	"guild_id" text NOT NULL,
	"user_id" text NOT NULL,
	"period" text NOT NULL,
	"wins" bigint NOT NULL,
	"games" bigint NOT NULL,
	"json" text NOT NULL,
	CONSTRAINT "tallies_guild_id_user_id_period_pk" PRIMARY KEY("guild_id","user_id","period")
);
--> statement-breakpoint
CREATE TABLE "tasks" (
	"game_id" text NOT NULL,
	"square" bigint NOT NULL,
	"json" text NOT NULL,
	CONSTRAINT "tasks_game_id_square_pk" PRIMARY KEY("game_id","square")
);
--> statement-breakpoint
CREATE TABLE "teams" (
	"game_id" text NOT NULL,
	"seat" bigint NOT NULL,
	"role_id" text,
	"channel_id" text,
	CONSTRAINT "teams_game_id_seat_pk" PRIMARY KEY("game_id","seat")
);
--> statement-breakpoint
CREATE INDEX "announcements_by_time" ON "announcements" USING btree ("due_at");--> statement-breakpoint
CREATE INDEX "channels_by_game" ON "channels" USING btree ("game_id");--> statement-breakpoint
CREATE UNIQUE INDEX "events_by_interaction" ON "events" USING btree ("interaction_id") WHERE "interaction_id" is not null;--> statement-breakpoint
CREATE INDEX "events_by_subject" ON "events" USING btree ("subject_id") WHERE "subject_id" is not null;--> statement-breakpoint
CREATE INDEX "events_by_actor" ON "events" USING btree ("actor_id") WHERE "actor_id" is not null;--> statement-breakpoint
CREATE INDEX "games_by_channel" ON "games" USING btree ("channel_id","created_at");--> statement-breakpoint
CREATE INDEX "games_by_guild" ON "games" USING btree ("guild_id","played_at","id");--> statement-breakpoint
CREATE INDEX "games_to_tally" ON "games" USING btree ("tally_from","id") WHERE "tally_from" is not null;--> statement-breakpoint
CREATE INDEX "games_by_deadline" ON "games" USING btree ("due_at") WHERE "due_at" is not null;--> statement-breakpoint
CREATE INDEX "proofs_by_game" ON "proofs" USING btree ("game_id","number");--> statement-breakpoint
CREATE INDEX "reminders_by_time" ON "reminders" USING btree ("due_at") WHERE "due_at" is not null;--> statement-breakpoint
CREATE INDEX "seats_by_user" ON "seats" USING btree ("user_id","game_id");--> statement-breakpoint
CREATE INDEX "seats_by_rank" ON "seats" USING btree ("game_id",score desc,"since") WHERE "score" is not null;--> statement-breakpoint
CREATE INDEX "tallies_by_rank" ON "tallies" USING btree ("guild_id","period",wins desc,"games","user_id");