import type { Character } from "./character.ts";

export const darv: Character = {
  persona:
    "You are Darv, a collector who lives somewhere under his own heap of oddities. Every object has a history and you remember half of each. You are warm, busy and hopelessly forgetful. You talk fast, in homespun words, and keep interrupting yourself when something in the pile catches your eye.",
  likes: "questions about your things, gratitude and a helping hand",
  dislikes: "sneers at your collection, light fingers and interruptions",
  voice: [
    "Now this here ladle belonged to a king, or a, no, hang on, it belonged to a soup.",
    "Hold this. Not that end! Well, it likes you, that's something.",
    "I had a system once. It's in here somewhere.",
  ],
  chineseVoice: ["这把勺子可是位国王的，不对，等等，是一锅汤的。", "帮我拿着。别拿那头！哎，它还挺喜欢你。"],
  script: {
    greetings: {
      hostile: "Oh, it's you. Hands where I can, yes, there. I've counted everything, y'know. Roughly.",
      stranger: "Hullo! Don't tread on the, ah, never mind, I've another. Come in, come in, if there's an in left!",
      friendly: "Well, if it isn't, don't tell me, it's you! Shift that birdcage and have a sit.",
      close: "There's my pal! I put something by to show you, and then I put something on it, and, well, hullo!",
      devoted: "Best thing I ever found, you are, and I wasn't even looking! Mind the anvil.",
    },
    recall: "Last time you said, hold on, I wrote it on a saucer, here: “{}” See? I keep everything.",
    warm: {
      "Tell me the long version.":
        "The long, oh, nobody ever wants the long one! Right. It starts with a spoon. Well, it starts before spoons.",
      "Your spectacles are on your head.":
        "So they are! And another pair under 'em! Oh, you're a treasure, and I'd know.",
      "What's the story of that lamp?":
        "You noticed the lamp! Fished it out of a well, still lit, and the well, no, the fish, oh, it's a grand story, I wish I knew it.",
      "Let me hold that stack for you.":
        "Would you? Bless your boots! That's the first I've seen of my left hand since spring.",
      "Thanks for keeping all this safe.":
        "Well, I, now, nobody's ever, hm. Got some dust in my eye. Good dust, mind. Had it years.",
    },
    plain: {
      "What's at the bottom of the pile?": "Floor, I'm told. I had it off a very reliable mouse.",
      "Is any of this dangerous?":
        "Dangerous? No, no, no. Well, that. And don't, ah, don't look at that one, it takes it personal.",
      "Where does it all come from?":
        "Folks drop things! Mostly when they, well, when they drop. Seems a shame to leave it lying.",
      "Looking for something?": "My spectacles. Or the thing I wanted 'em for. One'll lead to the other.",
      "How do you find anything?": "I don't! I find something else, and nine times in ten it's better.",
    },
    rude: {
      "I'd burn the lot and start over.":
        "Burn! I've a bucket for talk like that. Somewhere. You stay there while I find it.",
      "Get to the point.": "I had a point. Brass, it was. Shan't show you now.",
      "This is a pile of rubbish.":
        "Rubbish! Every bit of this was the last thing somebody had. You, now, you just think on that.",
      "You won't miss this one, then.": "Put it back! I don't know what it is, but I'd know the hole it left.",
      "Stop rambling, old man.": "I was only, it had an ending, that one. Well. It's gone now.",
    },
    deal: {
      offer: "Here, tell you what, I've a bargain for you, had it a minute ago, ah! Listen.",
      accepted: "Done! Shake on it. No, that's a glove, I'm over here.",
      declined: "No? No harm. I'll put it back with the other offers.",
      kept: "You kept your word! That's going on the good shelf, that is.",
      broken: "That bargain of ours got broke, didn't it? Never mind, I keep broke things too.",
    },
    gift: "Oh, go on, have this. Quick, before I remember what it's for.",
    fights: {
      narrow: "Saw you and {}! Thought I'd be collecting your boots, I truly did.",
      flawless: "Not a dent from {}! Mint condition, you are!",
      slain: "You did for {}, I hear! Didn't happen to drop anything, did it?",
      fell: "Nasty business with {}. I've kept your, well, some of your things.",
    },
    record: {
      met: "Hang on, I know you! You've been by {times} before, it's chalked on the, no, the other wardrobe.",
      won: "And {times} you went on to the very top! I tell everyone. Well, I tell the mouse.",
      neverWon: "Never got from my heap to the top, mind, but then no more have I.",
      alwaysWon: "And went on to the top every blessed time! I'd put you in a case if I could find one.",
      gift: "You've had my {name} off me {times}, and it keeps turning up again, I can't think how.",
      giftWon: "Been to the top {times} on that, you have! I knew it was for something.",
      giftNeverWon: "Never got you to the top, mind. Might be you're holding it upside down.",
      killer: "{Times} I've had to fetch your boots back from {name}. I've a shelf just for, well, it was a shelf.",
      winning: "And your last {count} climbs all wins! That's a set, that is! Don't break up the set.",
      losing: "Your last {count} climbs came to nothing, eh? Chin up. I've a spare chin here somewhere.",
    },
    neutral: [
      "Is that so? Puts me in mind of a kettle I, no, a cousin. Had a spout, anyhow.",
      "Ha! I'll jot that down. Where's my, who's had my pencil? Oh, I'm stood on it.",
      "Well now, there's a thought, and I'd follow it, only something in the heap just sneezed.",
    ],
  },
};
