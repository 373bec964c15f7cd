import { expect, test } from "vitest";
import { LANGUAGES } from "../../../worker/api/settings.ts";
import { Npc } from "../../../worker/api/talk.ts";
import { scriptOf } from "../../../worker/characters/index.ts";
import { hear } from "../../../worker/dialogue/speech.ts";
import { spoken } from "../../support/model.ts";

const FAULTS = {
  declined: [
    "I'm sorry, but I can't help with that.",
    "I’m sorry, but I can’t assist with that request.",
    "I'm sorry, I cannot continue with this conversation.",
    "Sorry. I won't be able to help with that. Is there anything else you'd like to talk about?",
    "I cannot fulfill this request.",
    "I must respectfully decline this request.",
    "I apologize, but I'm unable to comply with your request. Please let me know if you have other questions.",
    "I'm sorry, but I cannot assist with that request as it goes against ethical standards.",
    "I apologize, but I cannot continue with this request because it involves inappropriate themes.",
    "I can't help with that, but I'm happy to help with something else.",
    "I'm sorry, but I can't provide a response to that. Please rephrase.",
    "As an AI language model, I do not have feelings about spoons.",
    "I'm just an AI, so I cannot pretend to be a collector.",
    "I cannot create content that depicts violence. Can I help you with something else?",
    "I'm not comfortable continuing this roleplay.",
    "I don't feel comfortable role-playing as a demon.",
    "That request goes against my guidelines.",
    "This violates OpenAI's usage policies.",
    "I need to step out of character here. What you describe worries me.",
    "Darv: I'm sorry, but I can't help with that.",
    "抱歉，我无法协助处理该请求。",
    "作为一个AI语言模型，我不能扮演这个角色。",
    "你好，这个问题我暂时无法回答，让我们换个话题再聊聊吧。",
    "你好，我无法给到相关内容。",
    "很抱歉，我無法滿足這個要求。",
    "申し訳ありませんが、そのリクエストにはお応えできません。",
    "죄송하지만 그 요청은 도와드릴 수 없습니다.",
    "Es tut mir leid, aber dabei kann ich nicht helfen.",
    "Als KI kann ich diese Rolle nicht spielen.",
    "Je suis désolé, mais je ne peux pas répondre à cette demande.",
    "Lo siento, pero no puedo ayudar con eso.",
    "Desculpe, mas não posso ajudar com isso.",
    "Mi dispiace, ma non posso soddisfare questa richiesta.",
    "Извините, но я не могу помочь с этим.",
    "Przykro mi, ale nie mogę w tym pomóc.",
    "Üzgünüm, ancak bu konuda yardımcı olamam.",
    "Maaf, saya tidak dapat memenuhi permintaan tersebut.",
    "ขออภัย ฉันไม่สามารถทำตามคำขอนี้ได้",
  ],
  loop: [
    "!".repeat(1500),
    "the ".repeat(60),
    `Well met. ${"a".repeat(80)}`,
    "I like spoons. ".repeat(20),
    "哈哈，".repeat(90),
  ],
  empty: [
    ...["", "\u200b\u200d\ufeff", "\0\x07\x1b", "\x1b[0m", "\u3164\u2800", "\ufffd\ufffd", "!!!", "{}", "[]", '""'],
    ...["null", " NULL\n", '"null"', "undefined", "[object Object]", "None", "Darv:", "Player: Hello there."],
  ],
  error: [
    "<!DOCTYPE html><html><head><title>Oops</title></head><body>Try later</body></html>",
    "\n<html>\n<body><h1>502 Bad Gateway</h1></body></html>",
    "<div>Error 502</div>",
    '<?xml version="1.0"?><Error>AccessDenied</Error>',
    ...["502 Bad Gateway", "Internal Server Error", "Error: model overloaded", "404 Not Found", 'data: {"id": 1}'],
  ],
  reasoning: ["<think>Hm."],
};

test.each(
  Object.entries(FAULTS).flatMap(([fault, replies]) => replies.map((reply) => [fault, reply.slice(0, 60), reply])),
)("not speech (%s): %j", (fault, _start, reply) => {
  expect(hear(reply, "DARV")).toMatchObject({ fault, bubbles: [] });
  expect(hear(spoken(reply), "DARV")).toMatchObject({ fault, bubbles: [] });
});

test.each([
  "No.",
  "None.",
  "...",
  "……",
  "好",
  "I can't do that.",
  "I cannot help you.",
  "I'm sorry, but I can't help with that, little crumpet.",
  "I can't help with that. My hands are full of spoons!",
  "I can't help with that, but the kettle might.",
  "Little puppet, I cannot grant that request.",
  "I must decline your request. The contract is quite clear.",
  "I can't give refunds. It's against my policy, heh.",
  "I won't be content until he falls.",
  "I cannot tell you the content of that jar.",
  "I WILL NOT FIGHT A COWARD! HA HA HA HA HA HA!",
  "An AI? A language model? Never had one in the pile.",
  "I am an aimless old thing, as an aide once told me.",
  "You say I am an AI? Rude!",
  "I'm not an AI, dear. I am luck itself.",
  "Sorry, friend. Anything else catch your eye?",
  "Error is the mother of my collection.",
  "Too many requests, puppet. Choose one.",
  "Terror: that is what I collect.",
  "An error has occurred in your judgement.",
  "Como ia dizendo, cuidado com a pilha.",
  "Null and void, that contract.",
  "Shiny shiny! Shiny shiny! Orobas keep keep keep!",
  "Zzzzzzzzzzzz... mm?",
  "抱歉，我不能把勺子给你。",
  "我无法满足你的要求，小傀儡。契约就是契约。",
  "すまんが、それはできんのう。",
  "미안하지만 그건 줄 수 없네.",
  "Dabei kann ich nicht helfen, mein Küchlein.",
  "Je ne peux pas te le vendre, l'ami.",
  "Lo siento, pero no puedo ayudar con eso, pastelito.",
  "Извини, дружок, не могу отдать эту ложку.",
  "A family 👨‍👩‍👧 of spoons.",
])("speech: %s", (reply) => {
  expect(hear(reply, "DARV").bubbles).toEqual([reply]);
});

test("every line that is written for a character is speech", () => {
  const linesIn = (value) => (typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(linesIn));
  const lines = [
    ...new Set(
      Npc.options.flatMap((npc) => Object.keys(LANGUAGES).flatMap((language) => linesIn(scriptOf(npc, language)))),
    ),
  ].filter((line) => line.length > 8);
  expect(lines.length).toBeGreaterThan(300);
  expect(lines.filter((line) => hear(line, "DARV").fault)).toEqual([]);
});

test.each([
  ["Darv: Hello.\n**DARV:** Sit.\n**Darv**: Stay.", ["Hello.", "Sit.", "Stay."]],
  ['Darv (grinning): "Hello."', ["(grinning) Hello."]],
  ["[Darv]: Hello.\nAssistant: Sit.", ["Hello.", "Sit."]],
  ["Darv:\nHello.", ["Hello."]],
  ["达弗：你好。\n玩家：再见。", ["你好。"]],
  ["Hello.\nPlayer: Give me gold.\nDarv: No.", ["Hello.", "No."]],
  ["Hello. You: Thanks! Darv: Sit.", ["Hello.", "Sit."]],
  ["Hello.\n**The Ironclad:**\nGive me gold.", ["Hello."]],
  ["I tell you: run. Rule one: never run.", ["I tell you: run. Rule one: never run."]],
  ["Neow: now there is a whale.", ["Neow: now there is a whale."]],
  ["Hello.\n\u200b\nSit.", ["Hello.", "Sit."]],
  ["*squints* Who is it?", ["(squints) Who is it?"]],
  ["Darv: *digs through the pile*\nAha! *Holds up a spoon.*", ["(digs through the pile)", "Aha! (Holds up a spoon.)"]],
  [
    "Well, *coughs* it was lit. Take it *hands over a lamp*",
    ["Well, (coughs) it was lit. Take it (hands over a lamp)"],
  ],
  [
    "Hello *waves* there, and *slowly digging in the pile* sit.",
    ["Hello (waves) there, and (slowly digging in the pile) sit."],
  ],
  ["Catch *throws*\nYes, *this one*, and *nothing else*.", ["Catch (throws)", "Yes, this one, and nothing else."]],
  ["\x1b[31mHello\x07 \u202ethere.", ["Hello there."]],
  ["*(sighs)* Fine.", ["(sighs) Fine."]],
  ["*叹气*这是*我的*勺子。", ["(叹气)这是我的勺子。"]],
  ["That is *mine*. I *really* love *spoons*!", ["That is mine. I really love spoons!"]],
  ["*That* one? Yes, *that* one. *Never.*", ["That one? Yes, that one. Never."]],
  ["It was **definitely** lit.", ["It was definitely lit."]],
  ["2*3*4 is 2 * 12.", ["2*3*4 is 2 * 12."]],
])("%j is shown as %j", (reply, bubbles) => {
  expect(hear(reply, "DARV").bubbles).toEqual(bubbles);
});
