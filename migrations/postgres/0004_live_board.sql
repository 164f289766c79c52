ALTER TABLE "games" ADD COLUMN "live_board" text;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "waited" bigint;