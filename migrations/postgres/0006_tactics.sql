ALTER TABLE "seats" ADD COLUMN "strong" bigint;--> statement-breakpoint
ALTER TABLE "setups" ADD COLUMN "best_play" text;