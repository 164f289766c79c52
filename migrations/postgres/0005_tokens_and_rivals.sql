CREATE TABLE "favourites" (
	"user_id" text PRIMARY KEY NOT NULL,
	"token" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rivals" (
	"guild_id" text NOT NULL,
	"user_id" text NOT NULL,
	"rival_id" text NOT NULL,
	"name" text NOT NULL,
	"games" bigint NOT NULL,
	"wins" bigint NOT NULL,
	"losses" bigint NOT NULL,
	CONSTRAINT "rivals_guild_id_user_id_rival_id_pk" PRIMARY KEY("guild_id","user_id","rival_id")
);
--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "token" bigint;