CREATE TABLE `accounts` (
	`id` text PRIMARY KEY NOT NULL,
	`seq` integer NOT NULL,
	`settings` text NOT NULL,
	`fights` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `affection_changes` (
	`account_id` text NOT NULL,
	`id` text NOT NULL,
	`seq` integer NOT NULL,
	`npc` text NOT NULL,
	`run_id` text,
	`delta` integer NOT NULL,
	`reason` text NOT NULL,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`account_id`, `id`)
);
--> statement-breakpoint
CREATE TABLE `bonds` (
	`account_id` text NOT NULL,
	`npc` text NOT NULL,
	`seq` integer NOT NULL,
	`bond` text NOT NULL,
	PRIMARY KEY(`account_id`, `npc`)
);
--> statement-breakpoint
CREATE TABLE `deleted_notes` (
	`account_id` text NOT NULL,
	`id` text NOT NULL,
	`seq` integer NOT NULL,
	PRIMARY KEY(`account_id`, `id`)
);
--> statement-breakpoint
CREATE TABLE `devices` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `run_events` (
	`account_id` text NOT NULL,
	`id` text NOT NULL,
	`seq` integer NOT NULL,
	`run_id` text NOT NULL,
	`event` text NOT NULL,
	`seen_at` integer NOT NULL,
	PRIMARY KEY(`account_id`, `id`)
);
--> statement-breakpoint
CREATE TABLE `runs` (
	`row` integer PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`id` text NOT NULL,
	`seq` integer NOT NULL,
	`run` text NOT NULL,
	`seen_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `runs_id` ON `runs` (`account_id`,`id`);--> statement-breakpoint
CREATE INDEX `runs_newest` ON `runs` (`account_id`,`seen_at`);--> statement-breakpoint
CREATE TABLE `visits` (
	`row` integer PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`id` text NOT NULL,
	`seq` integer NOT NULL,
	`npc` text NOT NULL,
	`visit` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `visits_id` ON `visits` (`account_id`,`npc`,`id`);--> statement-breakpoint
CREATE INDEX `visits_newest` ON `visits` (`account_id`,`npc`);