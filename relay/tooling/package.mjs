// Writes this platform's download to release/: the built files, SQLite, the Node.js that runs this, and a launcher.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { licensesOf, nodeLicense } from "./licenses.mjs";

process.chdir(join(import.meta.dirname, "../.."));

const { platform, arch, execPath } = process;
const isWindows = platform === "win32";
const { name, version } = JSON.parse(readFileSync("package.json", "utf8"));
const system = `${{ win32: "windows", darwin: "macos" }[String(platform)] ?? platform}-${arch}`;
const archive = join("release", `${name}-${version}-${system}.${isWindows ? "zip" : "tar.gz"}`);
// It has no version, so that the Steam launch option still works after an update.
const folder = `${name}-${system}`;

if (
  Object.entries(process.config.variables).some(([key, value]) => /^node_shared/.test(key) && `${value}` === "true")
) {
  console.error("This Node.js needs libraries that other machines may lack. Use one from nodejs.org.");
  process.exit(1);
}

/** Whatever SQLite loads on this platform, and no other platform's library. */
function sqlitePackages() {
  const require = createRequire(import.meta.url);
  require("libsql");
  const files = Object.keys(require.cache).map((file) => relative(".", file).replaceAll("\\", "/"));
  return { files, folders: new Set(files.flatMap((file) => file.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [])) };
}

/** @type {(root: string) => void} */
function fill(root) {
  const sqlite = sqlitePackages();
  const launcher = isWindows ? "spirelink.cmd" : "spirelink";
  const copies = {
    [launcher]: `relay/tooling/download/${launcher}`,
    "README.txt": "relay/tooling/download/README.txt",
    "CHANGELOG.md": "CHANGELOG.md",
    "licenses/spirelink.txt": "LICENSE",
    "licenses/libraries.txt": "dist/licenses.txt",
    [isWindows ? "app/node.exe" : "app/node"]: execPath,
    ...Object.fromEntries(["dist", ...sqlite.folders].map((path) => [`app/${path}`, path])),
  };
  for (const [to, from] of Object.entries(copies)) cpSync(from, join(root, to), { recursive: true, dereference: true });
  writeFileSync(join(root, "app/package.json"), JSON.stringify({ name, version, type: "module" }));
  writeFileSync(join(root, "licenses/node.txt"), nodeLicense());
  writeFileSync(join(root, "licenses/sqlite.txt"), licensesOf(sqlite.files));
}

const draft = mkdtempSync(join(tmpdir(), "spirelink-package-"));
try {
  fill(join(draft, folder));
  mkdirSync(dirname(archive), { recursive: true });
  // Windows' own tar writes zip files. Git's, which may come first on the PATH, does not.
  const tar = isWindows ? join(process.env.SystemRoot ?? "", "System32/tar.exe") : "tar";
  // The variable keeps macOS from adding its own files.
  const env = { ...process.env, COPYFILE_DISABLE: "1" };
  execFileSync(tar, ["--numeric-owner", "-caf", archive, "-C", draft, folder], { env, stdio: "inherit" });
} finally {
  rmSync(draft, { recursive: true, force: true });
}
console.log(archive);
