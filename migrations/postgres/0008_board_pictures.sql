CREATE TABLE "board_pictures" (
	"guild_id" text NOT NULL,
	"name" text NOT NULL,
	"bytes" bigint NOT NULL,
	"used_at" bigint NOT NULL,
	"data" "bytea" NOT NULL,
	CONSTRAINT "board_pictures_guild_id_name_pk" PRIMARY KEY("guild_id","name")
);
--> statement-breakpoint
CREATE INDEX "board_pictures_by_use" ON "board_pictures" USING btree ("used_at");