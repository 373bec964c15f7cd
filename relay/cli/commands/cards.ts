// The characters' cards.
import type { Command } from "commander";
import { working } from "../../basics/terminal.ts";
import { JSON_OPTION, typedPath } from "../options.ts";
import { accountCommand, family } from "./define.ts";

export function addCardCommands(program: Command): void {
  const cards = () => import("../characters.ts");
  const following = () => import("../following.ts");
  const characters = family(program, "characters", "list, change and publish their cards", [
    "show darv",
    "use darv darv.json",
  ]);
  accountCommand(characters, "list", "list each character's versions", [""], true)
    .option(...JSON_OPTION)
    .action(async (options) => working((await cards()).listCharacters(options)));
  accountCommand(characters, "show <NPC> [VERSION]", "print a card, to start your own from", ["darv", "darv 0"]).action(
    async (npc, version, options) => working((await cards()).showCard(npc, version, options)),
  );
  accountCommand(characters, "use <NPC> <CARD>", "for your account: a card's file, a version to pin, or latest", [
    "darv darv.json",
    "darv latest",
  ]).action(async (npc, card, options) => working((await cards()).useCard(npc, typedPath(card), options)));
  accountCommand(characters, "install [NPC...]", "write your cards to the SpireTalk mod's cards folder", ["", "darv"])
    .option(...JSON_OPTION)
    .action(async (names, options) => working((await cards()).installCharacters(names, options)));
  accountCommand(characters, "uninstall [NPC...]", "take the cards that spirelink wrote out of that folder")
    .option(...JSON_OPTION)
    .action(async (names, options) => (await cards()).uninstallCharacters(names, options));
  accountCommand(characters, "validate <FILE...>", "check cards, with no Worker", ["darv.json"]).action(async (files) =>
    (await cards()).validateCards(files.map(typedPath)),
  );
  accountCommand(characters, "publish <FILE...>", "as the operator: give every player these cards", [
    "darv.json",
  ]).action(async (files, options) => working((await cards()).publishCards(files.map(typedPath), options)));
  accountCommand(
    characters,
    "rollback <NPC> [VERSION]",
    "go back one version of a followed card or, as the operator, of a published one",
    ["darv", "darv 2"],
  )
    .option("--published", "as the operator, even where this machine follows a card for that character")
    .action(async (npc, version, options) => working((await cards()).rollBack(npc, version, options)));
  accountCommand(
    characters,
    "follow [URL]",
    "take updates from another Worker's public cards; with no URL, check now",
    ["https://spire.example", ""],
  )
    .option(...JSON_OPTION)
    .action(async (url, options) => working((await following()).followCards(url, options)));
  accountCommand(characters, "unfollow", "stop that, and use your own Worker's cards again").action(async (options) =>
    (await following()).unfollowCards(options),
  );
  accountCommand(characters, "public [on|off]", "as the operator: let anybody follow the cards that you publish", [
    "on",
    "off",
  ]).action(async (word, options) => working((await following()).makePublic(word, options)));
}
