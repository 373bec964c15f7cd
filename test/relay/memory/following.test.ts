import { randomUUID } from "node:crypto";
import { readdirSync, writeFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { reach } from "../../../relay/memory/account.ts";
import { chooseCard } from "../../../relay/memory/cards.ts";
import { accept } from "../../../relay/memory/following/accept.ts";
import { cardIn, folderOf, followingFile, readFound } from "../../../relay/memory/following/files.ts";
import {
  follow,
  followStatus,
  resumeFollowed,
  rollBackFollowed,
  unfollow,
} from "../../../relay/memory/following/following.ts";
import { endChecks } from "../../../relay/memory/following/under-way.ts";
import { startHost } from "../../../relay/memory/host/host.ts";
import { openVisit } from "../../../relay/memory/visit.ts";
import { reachOrUseCopy } from "../../../relay/memory/worker-or-copy.ts";
import { SceneBegun } from "../../../worker/api/spiretalk.ts";
import { Npc } from "../../../worker/api/talk.ts";
import { CARDS } from "../../../worker/characters/index.ts";
import { fileWith, newFolder } from "../../support/host.ts";
import { cardFor } from "../../support/life.ts";
import { machine } from "../../support/machine.ts";
import { listen, spoken } from "../../support/model.ts";
import { OPERATOR, startWorker } from "../../support/worker.ts";

const source = await startWorker();
afterAll(source.stop);
beforeAll(() => source.call(OPERATOR, "/operator/publicity", { isPublic: true }));

const publish = async (card) =>
  (await source.call(OPERATOR, "/operator/cards", { id: randomUUID(), card })).body.version;

/** Begins a visit. Gives the first prompt, and a function that says a line and gives its prompt. */
async function visit(dataDir, server) {
  let prompt;
  const voice = async (asked) => {
    prompt = JSON.stringify(asked);
    return spoken(`So, ${randomUUID()}.`);
  };
  const { speak } = openVisit(dataDir, await reachOrUseCopy({ dataDir, server }), "DARV", voice);
  const say = (line) => speak(line).then(() => prompt);
  return { greeting: await say(), say };
}
const markIn = (prompt) => /Mark (\w+)/.exec(prompt)?.[1];
const heard = async (...where) => markIn((await visit(...where)).greeting);

/** A source that offers whatever `offer.card` is, unless `offer.respond` answers for it. */
async function strangeSource(card) {
  const offer = { card, id: randomUUID(), version: 1 };
  const server = await listen((response, { path }) => {
    const { id, version, card, respond } = offer;
    if (respond) return respond(response);
    const list = { characters: { DARV: { id, version, hasCard: true }, NOBODY: { id, version, hasCard: true } } };
    response.setHeader("etag", `"${id}"`).end(JSON.stringify(path.endsWith("/cards") ? list : card));
  });
  return {
    ...server,
    offer,
    next: (card) => Object.assign(offer, { card, id: randomUUID(), version: offer.version + 1 }),
  };
}

test("a published change is spoken on the next visit, and a rollback holds until it is lifted", async () => {
  const dataDir = newFolder();
  const first = await publish(cardFor("Mark one"));
  await follow(dataDir, ` ${source.url}/ `);
  const open = await visit(dataDir);
  await publish(cardFor("Mark two"));
  expect([open.greeting, await open.say("Hello.")].map(markIn)).toEqual(["one", "one"]);
  expect(await heard(dataDir)).toBe("two");

  expect(await rollBackFollowed(dataDir, "DARV")).toBe(first);
  await publish(cardFor("Mark three"));
  await follow(dataDir, source.url);
  expect(await heard(dataDir)).toBe("one");
  await expect(rollBackFollowed(dataDir, "DARV", 999)).rejects.toThrow(/no version 999/);
  await rollBackFollowed(dataDir, "DARV");
  expect(await heard(dataDir)).toBeUndefined();
  await resumeFollowed(dataDir, "DARV");
  expect(await heard(dataDir)).toBe("three");

  await publish(cardFor("Mark four"));
  const scene = { npc: "DARV", kind: "greeting", said: "", turns: [], facts: [], notes: [] };
  const begun = await (await reachOrUseCopy({ dataDir })).call("/spiretalk/begin", SceneBegun, scene);
  expect(markIn(JSON.stringify(begun))).toBe("four");

  await source.call(OPERATOR, "/operator/rollbacks", { id: randomUUID(), npc: "DARV", version: 0 });
  expect(await heard(dataDir)).toBeUndefined();
  await rollBackFollowed(dataDir, "DARV");
  expect(await heard(dataDir)).toBe("four");
  await unfollow(dataDir);
  expect(await heard(dataDir)).toBeUndefined();
});

test("on another's Worker it comes after an own card and a pin, before the operator's, and works offline", async () => {
  const [dataDir, operator] = [newFolder(), machine()];
  const { url, stop } = await startHost({ dataDir: operator.dataDir, port: 0 });
  onTestFinished(stop);
  await operator.ok("characters", "publish", fileWith(JSON.stringify(cardFor("Mark operator"))));
  await publish(cardFor("Mark followed"));
  await follow(dataDir, source.url);
  const client = await reach({ dataDir, server: url });
  for (const [choice, mark] of [
    [{ card: cardFor("Mark own") }, "own"],
    [{ version: 1 }, "operator"],
    [{}, "followed"],
  ]) {
    await chooseCard(client, "DARV", choice);
    expect(await heard(dataDir, url)).toBe(mark);
  }

  await stop();
  expect(await heard(dataDir, url)).toBe("followed");
  await publish(cardFor("Mark later"));
  const offline = await visit(dataDir, url);
  expect([offline.greeting, await offline.say("Hello.")].map(markIn)).toEqual(["later", "later"]);
  await rollBackFollowed(dataDir, "DARV");
  expect(await heard(dataDir, url)).toBe("followed");
});

test("a bad card is named and changes nothing, and the source is told nothing of the player", async () => {
  const [dataDir, { url, next, requests }] = [newFolder(), await strangeSource(cardFor("Mark good"))];
  await follow(dataDir, url);
  const multiplied = {
    entries: [{ content: "{{a}}".repeat(100) }],
    variables: [{ id: "a", defaultValue: "x".repeat(900) }],
  };
  for (const [card, fault] of [
    [
      { ...cardFor("Mark bad"), variables: [{ id: "gold", type: 7 }] },
      /Version 2 of Darv's card .* “type” in the variable “gold” is 7/,
    ],
    [cardFor("Mark bad", "neow"), /for Neow, not Darv/],
    [{ ...cardFor(""), ...multiplied }, /a followed card may add/],
    [null, /must be a group/],
  ]) {
    next(card);
    expect(await heard(dataDir)).toBe("good");
    expect((await followStatus(dataDir)).characters.DARV).toMatchObject({
      inForce: 1,
      fault: expect.stringMatching(fault),
    });
  }
  next({ ...cardFor("Mark costly"), settings: { maxTokens: 32_000 } });
  expect(JSON.parse((await visit(dataDir)).greeting).maxTokens).toBe(2000);
  expect((await followStatus(dataDir)).characters.DARV.fault).toBeUndefined();
  const headers = new Set(requests.flatMap(({ headers }) => Object.keys(headers)));
  headers.delete("user-agent");
  expect([...headers].sort()).toEqual(["connection", "content-type", "host", "if-none-match"]);
});

test.each(Npc.options)("%s's built-in card is within a followed card's limits", (npc) => {
  expect(accept(CARDS[npc], npc).card.settings).toEqual(CARDS[npc].settings);
});

test("a source that fails is named, starts no following and stops no visit", async () => {
  const [dataDir, { url, offer }, elsewhere] = [
    newFolder(),
    await strangeSource(cardFor("Mark kept")),
    await listen(() => {}),
  ];
  await follow(dataDir, url);
  for (const [respond, cause] of [
    [(response) => response.writeHead(302, { location: elsewhere.url }).end(), /redirects/],
    [(response) => response.end("<html>"), /not a spirelink server/],
    [(response) => response.end(" ".repeat(2 ** 21)), /over 1048576 bytes/],
    [(response) => response.destroy(), /connection was cut/],
  ]) {
    offer.respond = respond;
    const other = newFolder();
    await expect(follow(other, url)).rejects.toThrow(cause);
    expect([await followStatus(other), await heard(dataDir)]).toEqual([undefined, "kept"]);
    expect((await followStatus(dataDir)).failure).toMatch(cause);
  }
  expect(elsewhere.requests).toEqual([]);

  let isAwaited = false;
  offer.respond = (response) => {
    isAwaited = true;
    response.on("close", () => (isAwaited = false));
  };
  expect([await heard(dataDir), isAwaited]).toEqual(["kept", true]);
  endChecks(dataDir);
  await expect.poll(() => isAwaited).toBe(false);
});

test.each(["spire.example", "http://spire.example", "https://spire.example/cards"])(
  "%s is no address to follow",
  (address) => expect(follow(newFolder(), address)).rejects.toThrow(/starts with https:\/\/ and has no path/),
);

test("ten versions are kept beside one that is held, and damaged files stop no visit", async () => {
  const [dataDir, { url, next }] = [newFolder(), await strangeSource(cardFor("Mark held"))];
  await follow(dataDir, url);
  await rollBackFollowed(dataDir, "DARV", 1);
  for (let at = 0; at < 12; at++) {
    next(cardFor(`Mark v${at}`));
    await follow(dataDir);
  }
  const folder = folderOf(dataDir, url);
  expect([readdirSync(folder).filter((name) => name !== "found.json").length, await heard(dataDir)]).toEqual([
    11,
    "held",
  ]);

  await resumeFollowed(dataDir, "DARV");
  writeFileSync(cardIn(folder, (await readFound(folder)).characters.DARV.versions[0].fingerprint), "{");
  expect(await heard(dataDir)).toBeUndefined();
  writeFileSync(followingFile(dataDir), "");
  expect(await heard(dataDir)).toBeUndefined();
  await follow(dataDir, url);
  expect(await heard(dataDir)).toBe("v11");
});

test("a published script is spoken on a following machine's next scripted visit, until it rolls back or stops", async () => {
  const player = machine();
  const spoke = async () => markIn(await player.ok("talk", "darv"));
  const saying = (text) => ({ ...CARDS.DARV, script: { ...CARDS.DARV.script, greetings: [{ text }] } });
  await publish(saying("Mark old."));
  expect(await player.ok("characters", "follow", source.url)).toContain(`This machine follows ${source.url}`);
  await publish(saying("Mark new."));
  expect(await spoke()).toBe("new");
  await player.ok("characters", "rollback", "darv");
  expect(await player.ok("characters")).toMatch(/Darv: version \d+, rolled back/);
  expect(await spoke()).toBe("old");
  await player.ok("characters", "use", "darv", "latest");
  expect(await player.ok("characters", "show", "darv")).toContain("Mark new.");
  await player.ok("characters", "unfollow");
  expect(await spoke()).toBeUndefined();
});
