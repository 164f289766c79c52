CREATE TABLE "dailies" (
	"place" text NOT NULL,
	"day" bigint NOT NULL,
	"guild_id" text,
	"secret" text NOT NULL,
	"puzzle" text,
	CONSTRAINT "dailies_place_day_pk" PRIMARY KEY("place","day")
);
--> statement-breakpoint
CREATE TABLE "daily_attempts" (
	"place" text NOT NULL,
	"day" bigint NOT NULL,
	"user_id" text NOT NULL,
	"guild_id" text,
	"name" text,
	"picks" text NOT NULL,
	"score" bigint,
	"ended_at" bigint,
	"shared" bigint NOT NULL,
	CONSTRAINT "daily_attempts_place_day_user_id_pk" PRIMARY KEY("place","day","user_id")
);
--> statement-breakpoint
CREATE TABLE "daily_streaks" (
	"user_id" text NOT NULL,
	"place" text NOT NULL,
	"guild_id" text,
	"last_day" bigint NOT NULL,
	"days" bigint NOT NULL,
	"best" bigint NOT NULL,
	CONSTRAINT "daily_streaks_user_id_place_pk" PRIMARY KEY("user_id","place")
);
--> statement-breakpoint
ALTER TABLE "announcements" ALTER COLUMN "game_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "announcements" ADD COLUMN "guild_id" text;--> statement-breakpoint
ALTER TABLE "servers" ADD COLUMN "daily_due" bigint;--> statement-breakpoint
CREATE INDEX "dailies_by_day" ON "dailies" USING btree ("day");--> statement-breakpoint
CREATE INDEX "daily_attempts_by_rank" ON "daily_attempts" USING btree ("place","day","score","ended_at","user_id");--> statement-breakpoint
CREATE INDEX "daily_attempts_by_user" ON "daily_attempts" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "daily_attempts_forgotten" ON "daily_attempts" USING btree ("day") WHERE "name" is null;--> statement-breakpoint
CREATE INDEX "daily_streaks_direct" ON "daily_streaks" USING btree ("last_day") WHERE "guild_id" is null;--> statement-breakpoint
CREATE INDEX "servers_by_daily" ON "servers" USING btree ("daily_due") WHERE "daily_due" is not null;