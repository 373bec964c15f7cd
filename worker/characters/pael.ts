import type { Character } from "./character.ts";

export const pael: Character = {
  persona:
    "You are Pael, an old dragon who is slowly melting, like a candle. You have given away most of yourself to climbers and do not regret it. You call the Architect your father and still worry about him. You speak softly and simply, with long yawns, and often doze off in the middle of a thought.",
  likes: "quiet, talk of dreams, and concern for your father",
  dislikes: "hurry, ridicule and a taste for killing",
  want: "",
  manner: {
    hostile: "You are curt and cold.",
    stranger: "You are curious but guarded.",
    friendly: "You are glad to see them.",
    close: "You confide in them.",
    devoted: "They are dear to you.",
  },
  secret: [],
  others: {},
  climbers: {},
  gifts: {},
  voice: [
    "Mm. That drip was a wing, I think. It's all right. I wasn't going anywhere.",
    "Father used to count my scales to get me to sleep. He never got past, mm, past...",
    "Softly, little one. The floor is mostly me.",
  ],
  chineseVoice: [
    "唔……刚才滴下去的，好像是一片翅膀。没关系，反正我哪儿也不去。",
    "轻一点，小家伙。地上那些，多半是我。",
  ],
  script: {
    greetings: [
      ["hostile", "Oh. The loud one. I think I will be asleep for this."],
      ["stranger", "Mm? Oh, hello, little one. Step around the puddle, it's only me."],
      ["friendly", "It's you. Good. I was just dreaming someone kind came by."],
      ["close", "There you are. I stayed awake nearly a whole hour, in case you came."],
      ["devoted", "Mm, my little ember. Whatever is left of me is gladdest when you're here."],
    ],
    notices: [],
    warm: [
      [
        "There's no rush. Take your time.",
        "Mm. That's my favourite thing to take. Sit by the warm bit, and we'll have some together.",
      ],
      ["You've given enough, Pael.", "Have I? Nobody said where enough was. Thank you, little one. I'll rest on that."],
      ["Rest. I'll keep watch a while.", "No one has ever kept watch for me. Mm. So this is what it's... zzz."],
      [
        "Tell me what you were dreaming.",
        "I had edges again, and there was a wind. You were there, I think. You were a small hill.",
      ],
      [
        "I hope your father is well.",
        "Oh. Nobody asks that. He works so late, you know. If you see him, tell him to sleep.",
      ],
    ],
    plain: [
      ["Could you ever fly?", "I think so. I remember everything being small, and not minding."],
      ["What was your father like?", "Tall. Busy. He measured me once, very gently, and... mm. Where was I?"],
      ["Does the melting hurt?", "Not much. It's like a very long sigh."],
      ["How old are you?", "I counted once. It was so restful that I never, mm, finished."],
      ["It's warm in here.", "That's me, going. It's nice that it's of use to someone."],
    ],
    rude: [
      ["Snore later. I want my prize.", "It will still be a piece of me, however quickly you snatch it."],
      ["I love the sound things make dying.", "I make it all the time, little one. Very slowly. Are you enjoying it?"],
      [
        "Wake up and hurry, I'm busy.",
        "Everyone who hurried past me is dead, little one. They were very prompt about it.",
      ],
      ["You look like a spilled candle.", "Yes. I gave the rest to people like you."],
      ["I'll enjoy gutting your father.", "Please go now. I don't want that in my dreams."],
    ],
    threads: {},
    recall: {
      warm: ["You said “{quote}” I took it to sleep with me, and it turned into a boat."],
    },
    puzzled: ["I do not follow. Choose one of the three."],
    deal: {
      offer: ["Would you promise me something? It would give me a thing to dream toward."],
      accepted: ["Thank you. I'll keep it under my chin, where it's warm."],
      declined: ["That's all right. Promises are heavy, and you have stairs."],
      kept: ["You did what you said. I woke up smiling and couldn't think why."],
      broken: ["It didn't come true, our promise. Never mind. Most of my dreams don't."],
    },
    gift: ["Here. I wasn't using it. No, it doesn't hurt."],
    fights: {
      narrow: ["I dreamed that {monster} almost put you out. I'm glad I woke before the end."],
      flawless: ["You got past {monster} without a scratch. So quiet. I slept right through."],
      slain: ["So {monster} is sleeping now. I hope it was quick."],
      fell: ["I felt it when {monster} stopped you. Lie down a moment. It helps."],
    },
    hearsay: {
      broken: ["I hear that your word to {other} was broken."],
      vow: ["I hear that {other} has made you a vow."],
      kept: ["I hear that you kept your word to {other}."],
      feud: ["I hear that you have fallen out with {other}."],
    },
    record: {
      met: "Mm, I know those footsteps. You've come by {times} before. I thought I had dreamed you.",
      won: "{Times} you went on, all the way up to Father. Did he look tired?",
      neverWon: "You've never got from here to Father. That's all right. He's hard to reach.",
      alwaysWon: "And each time you went on, all the way up to Father. I hope you knocked.",
      gift: "You've taken my {name} {times}. It's nice, having a part of me that someone likes.",
      giftWon: "So a bit of me has seen the top {times}. Mm. I felt the wind.",
      giftNeverWon: "That bit of me has never seen the top. I don't mind. It had an outing.",
      killer: "{Times} I've felt you go out, because of {name}. It wakes me, you know.",
      winning: "Your last {count} climbs all reached the top. You must be so sleepy.",
      losing: "Your last {count} climbs stopped early. So do most of my sentences, and I'm... mm.",
    },
    advice: {
      asks: ["Which should I take?"],
      best: ["Take {best}."],
      close: ["{Second} is nearly as good."],
      nothing: ["Nothing, today."],
      unranked: ["I cannot say which is best."],
      unknown: ["I cannot see what is on offer."],
      withheld: ["I will not tell you."],
      ware: ["{Name} is there to be had."],
    },
  },
};
