CREATE TABLE "pages" (
	"game_id" text PRIMARY KEY NOT NULL,
	"guild_id" text,
	"token" text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX "pages_by_token" ON "pages" USING btree ("token");