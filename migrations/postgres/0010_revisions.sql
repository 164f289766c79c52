CREATE TABLE "revisions" (
	"game_id" text NOT NULL,
	"subject" text NOT NULL,
	"until" bigint NOT NULL,
	"text" text,
	CONSTRAINT "revisions_game_id_subject_until_pk" PRIMARY KEY("game_id","subject","until")
);
--> statement-breakpoint
ALTER TABLE "proofs" ADD COLUMN "picture_hashes" text;