CREATE TABLE `accounts` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `affection_changes` (
	`seq` integer PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`id` text NOT NULL,
	`npc` text NOT NULL,
	`delta` integer NOT NULL,
	`reason` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `affection_changes_id` ON `affection_changes` (`account_id`,`id`);--> statement-breakpoint
CREATE TABLE `bonds` (
	`account_id` text NOT NULL,
	`npc` text NOT NULL,
	`affection` integer NOT NULL,
	`talks` integer NOT NULL,
	PRIMARY KEY(`account_id`, `npc`)
);
--> statement-breakpoint
CREATE TABLE `devices` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `notes` (
	`seq` integer PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`id` text NOT NULL,
	`npc` text NOT NULL,
	`source` text NOT NULL,
	`run_id` text,
	`text` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `notes_id` ON `notes` (`account_id`,`id`);--> statement-breakpoint
CREATE INDEX `notes_newest` ON `notes` (`account_id`,`npc`,`source`);--> statement-breakpoint
CREATE TABLE `run_events` (
	`seq` integer PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`id` text NOT NULL,
	`run_id` text NOT NULL,
	`event` text NOT NULL,
	`seen_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `run_events_id` ON `run_events` (`account_id`,`id`);--> statement-breakpoint
CREATE TABLE `runs` (
	`seq` integer PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`id` text NOT NULL,
	`step` integer NOT NULL,
	`state` text NOT NULL,
	`seen_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `runs_id` ON `runs` (`account_id`,`id`);--> statement-breakpoint
CREATE INDEX `runs_newest` ON `runs` (`account_id`,`seen_at`);--> statement-breakpoint
CREATE TABLE `visits` (
	`seq` integer PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`id` text NOT NULL,
	`npc` text NOT NULL,
	`run_id` text,
	`turns` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `visits_id` ON `visits` (`account_id`,`npc`,`id`);