import type { Command } from "commander";
import { accountCommand, JSON_OPTION } from "./options.ts";

export function addCharacterCommands(program: Command): void {
  const cards = () => import("./characters.ts");
  const characters = program
    .command("characters")
    .description("list, pin, override, install, publish and roll back cards");
  accountCommand(characters, "list", "list each character's versions", { isDefault: true })
    .option(...JSON_OPTION)
    .action(async (options) => (await cards()).listCharacters(options));
  accountCommand(characters, "show <NPC> [VERSION]", "print a card, to start your own from").action(
    async (npc, version, options) => (await cards()).showCard(npc, version, options),
  );
  accountCommand(characters, "use <NPC> <CARD>", "for your account: a card's file, a version to pin, or latest").action(
    async (npc, card, options) => (await cards()).useCard(npc, card, options),
  );
  accountCommand(characters, "install [NPC...]", "write your cards to the SpireTalk mod's cards folder")
    .option(...JSON_OPTION)
    .action(async (names, options) => (await cards()).installCharacters(names, options));
  accountCommand(characters, "uninstall [NPC...]", "take the cards that spirelink wrote out of that folder")
    .option(...JSON_OPTION)
    .action(async (names, options) => (await cards()).uninstallCharacters(names, options));
  accountCommand(characters, "validate <FILE...>", "check cards, with no Worker").action(async (files) =>
    (await cards()).validateCards(files),
  );
  accountCommand(characters, "publish <FILE...>", "as the operator: give every player these cards").action(
    async (files, options) => (await cards()).publishCards(files, options),
  );
  accountCommand(characters, "rollback <NPC> [VERSION]", "as the operator: go back one version, or to this one").action(
    async (npc, version, options) => (await cards()).rollBack(npc, version, options),
  );
}
