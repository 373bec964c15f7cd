// The docs' links lead somewhere, and they name every command, option and tool.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { createProgram } from "../relay/cli/program.ts";
import { TOOLS } from "../relay/mcp/tools.ts";

const ROOT = join(import.meta.dirname, "..");
const DOCS = readdirSync(join(ROOT, "docs"), { recursive: true }).map((file) => join("docs", file));
const PAGES = ["README.md", "CHANGELOG.md", ...DOCS.filter((file) => file.endsWith(".md"))];

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const proseOf = (page) => read(page).replace(/^```[\s\S]*?^```/gm, "");
/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES)("every link and picture in %s leads somewhere", (page) => {
  const links = [...proseOf(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
  const broken = links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test("the reference names every command, option, variable of an option, and MCP tool", () => {
  const text = PAGES.filter((page) => page.includes("reference")).map(read);
  const code = new Set(
    text.flatMap(
      (page) =>
        page
          .match(/```[^`]+```|`[^`]+`/g)
          ?.join(" ")
          .match(/[\w-]+/g) ?? [],
    ),
  );
  const namesIn = ({ commands }) =>
    commands.flatMap((command) => [
      command.name(),
      ...command.options.flatMap(({ long, envVar }) => (envVar ? [long, envVar] : long)),
      ...namesIn(command),
    ]);
  expect([...namesIn(createProgram()), ...Object.keys(TOOLS)].filter((name) => !code.has(name))).toEqual([]);
});
