-- A game that was won before anyone rolled belongs in the history.
UPDATE "games" SET "played_at" = "ended_at" WHERE "played_at" IS NULL AND "state" LIKE '%"ending":"default"%';
