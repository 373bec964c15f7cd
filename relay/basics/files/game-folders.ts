// Where the game keeps its saves, and where the SpireTalk mod looks for cards.
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

export interface GameFolder {
  saves: string;
  cards: string;
}

const GAME = "SlayTheSpire2";
const STEAM_APP = "2868840";

const beside = (saves: string): GameFolder => ({ saves, cards: join(saves, "spiretalk", "cards") });

/** Steam from Flatpak or Snap gives its games a home of their own. */
const HOMES = ["", ".var/app/com.valvesoftware.Steam", "snap/steam/common"];
const STEAM_HOMES = [...HOMES.map((home) => join(home, ".local/share/Steam")), ".steam/debian-installation"];

/** Proton keeps a game's Windows folders in the library that holds the game, which may be on another drive. */
function librariesOf(steam: string): string[] {
  try {
    const list = readFileSync(join(steam, "steamapps", "libraryfolders.vdf"), "utf8");
    return [steam, ...(list.replaceAll("\\\\", "\\").match(/(?<="path"\s+")[^"]+/g) ?? [])];
  } catch {
    return [steam];
  }
}

/** Steam's libraries, if Steam itself is in one of its usual places. */
function steamLibraries(platform: string, home: string): string[] {
  const steams =
    platform === "win32"
      ? [join(process.env["ProgramFiles(x86)"] ?? "C:\\Program Files (x86)", "Steam")]
      : (platform === "darwin" ? ["Library/Application Support/Steam"] : STEAM_HOMES).map((steam) => join(home, steam));
  return [...new Set(steams.flatMap(librariesOf))];
}

const PROTON_APP_DATA = `steamapps/compatdata/${STEAM_APP}/pfx/drive_c/users/steamuser/AppData`;

/** Where a mod's DLL may be, copied in by hand or from the Workshop, and where Proton keeps its local settings. */
export function modFolders(
  name: string,
  workshopItem: string,
  platform = process.platform,
  home = homedir(),
): { installed: string[]; underProton: string[] } {
  const libraries = steamLibraries(platform, home);
  const mods = platform === "darwin" ? `${GAME}.app/Contents/MacOS/mods` : "mods";
  const item = `workshop/content/${STEAM_APP}/${workshopItem}`;
  const places = [`common/Slay the Spire 2/${mods}/${name}`, item, `${item}/${name}`];
  return {
    installed: places.flatMap((place) => libraries.map((library) => join(library, "steamapps", place))),
    underProton: libraries.map((library) => join(library, PROTON_APP_DATA, "Local", name)),
  };
}

/** The places that the game may use on this machine, likeliest first. `SPIRELINK_GAME_DIR` replaces them all. */
export function gameFolders(
  given = process.env.SPIRELINK_GAME_DIR,
  platform = process.platform,
  home = homedir(),
): GameFolder[] {
  // Windows' `set` keeps the quotes around a value.
  const chosen = given?.trim().replace(/^"(.*)"$/, "$1");
  if (chosen) return [beside(chosen)];
  if (platform === "win32") return [beside(join(process.env.APPDATA ?? join(home, "AppData", "Roaming"), GAME))];
  if (platform === "darwin") return [beside(join(home, "Library", "Application Support", GAME))];
  return [
    ...HOMES.map((own) => ({
      saves: join(home, own, ".local/share", GAME),
      cards: join(home, own, ".config", GAME, "spiretalk", "cards"),
    })),
    ...steamLibraries(platform, home).map((library) => beside(join(library, PROTON_APP_DATA, "Roaming", GAME))),
  ];
}

/** Where to look for saves: the game's folders, and those that it is only said to use, where nothing is ever written. */
export function saveFolders(
  given = process.env.SPIRELINK_GAME_DIR,
  platform = process.platform,
  home = homedir(),
  dataHome = process.env.XDG_DATA_HOME,
): string[] {
  const known = gameFolders(given, platform, home).map(({ saves }) => saves);
  if (given?.trim() || platform === "win32" || platform === "darwin") return known;
  const local = known.map((folder) => folder.replace(/AppData.Roaming(?=.\w+$)/, join("AppData", "Local")));
  return [...new Set([...(dataHome ? [join(dataHome, GAME)] : []), ...known, ...local])];
}
