ALTER TABLE `proofs` DROP COLUMN `status`;--> statement-breakpoint
ALTER TABLE `proofs` DROP COLUMN `reviewer_id`;