// Where the game keeps its saves, and where the SpireTalk mod looks for cards.
import { homedir } from "node:os";
import { join } from "node:path";

export interface GameFolder {
  saves: string;
  cards: string;
}

const GAME = "SlayTheSpire2";
const STEAM_APP = "2868840";

const beside = (saves: string): GameFolder => ({ saves, cards: join(saves, "spiretalk", "cards") });

/** The places that the game may use on this machine, likeliest first. `SPIRELINK_GAME_DIR` replaces them all. */
export function gameFolders(
  given = process.env.SPIRELINK_GAME_DIR,
  platform = process.platform,
  home = homedir(),
): GameFolder[] {
  if (given?.trim()) return [beside(given.trim())];
  if (platform === "win32") return [beside(join(process.env.APPDATA ?? join(home, "AppData", "Roaming"), GAME))];
  if (platform === "darwin") return [beside(join(home, "Library", "Application Support", GAME))];
  const proton = `steamapps/compatdata/${STEAM_APP}/pfx/drive_c/users/steamuser/AppData/Roaming`;
  return [
    { saves: join(home, ".local/share", GAME), cards: join(home, ".config", GAME, "spiretalk", "cards") },
    ...[".local/share/Steam", ".var/app/com.valvesoftware.Steam/.local/share/Steam"].map((steam) =>
      beside(join(home, steam, proton, GAME)),
    ),
  ];
}
