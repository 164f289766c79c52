CREATE TABLE "editor_sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"guild_id" text NOT NULL,
	"user_id" text NOT NULL,
	"secret_hash" text NOT NULL,
	"used" bigint NOT NULL,
	"expires_at" bigint NOT NULL,
	"locale" text,
	"json" text NOT NULL
);
