CREATE TABLE "shards" (
	"id" bigint PRIMARY KEY NOT NULL,
	"since" bigint NOT NULL,
	"until" bigint NOT NULL
);
