CREATE TABLE `past` (
	`account_id` text NOT NULL,
	`id` text NOT NULL,
	`seq` integer NOT NULL,
	`at` integer NOT NULL,
	`body` text NOT NULL,
	PRIMARY KEY(`account_id`, `id`),
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `past_seq` ON `past` (`account_id`,`seq`);--> statement-breakpoint
CREATE TABLE `tallies` (
	`account_id` text NOT NULL,
	`id` text NOT NULL,
	`seq` integer NOT NULL,
	`at` integer NOT NULL,
	`body` text NOT NULL,
	`run_key` text GENERATED ALWAYS AS (body ->> '$.sketch.key') VIRTUAL,
	PRIMARY KEY(`account_id`, `id`),
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `tallies_seq` ON `tallies` (`account_id`,`seq`);--> statement-breakpoint
CREATE INDEX `tallies_at` ON `tallies` (`account_id`,`at`);--> statement-breakpoint
CREATE INDEX `tallies_run_key` ON `tallies` (`account_id`,`run_key`) WHERE run_key is not null;