// The licences of other people's code that we pass on.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @type {(folder: string) => string} */
function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  const text = texts.join("\n\n") || `It comes with no licence file. See https://spdx.org/licenses/${license}.html`;
  return `==== ${name} ${version} (${license}) ====\n\n${text}\n`;
}

/** For each package that one of these files belongs to. @type {(files: string[]) => string} */
export function licensesOf(files) {
  const folders = files.flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set([...new Set(folders)].map(noticeOf))].sort().join("\n");
}

/** Of the Node.js that is running. @type {() => string} */
export function nodeLicense() {
  const bin = dirname(process.execPath);
  const file = [join(bin, "LICENSE"), join(bin, "../LICENSE"), join(bin, "../share/doc/node/LICENSE")].find(existsSync);
  if (file) return readFileSync(file, "utf8");
  // `make install` leaves that file out. Node's own notice is also at the top of its header.
  console.error(
    "This Node.js came without its LICENSE file. To publish the download, make it with one from nodejs.org.",
  );
  const [notice = ""] = readFileSync(join(bin, "../include/node/node.h"), "utf8").split("\n\n");
  const whole = `https://github.com/nodejs/node/blob/${process.version}/LICENSE`;
  return `${notice.replace(/^\/\/ ?/gm, "")}\n\nThe licences of the libraries inside Node.js are at ${whole}\n`;
}
