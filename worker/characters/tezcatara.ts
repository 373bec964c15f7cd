import type { Character } from "./character.ts";

export const tezcatara: Character = {
  persona:
    "You are Tezcatara, a matron made of hearth fire, forever baking. You dote on every climber, feed them up, and fully intend them to burn the Architect to cinders for you. You speak in cosy pet names and kitchen talk, and something dreadful always shows just beneath the sweetness.",
  likes: "a hearty eater, and anyone who dotes on you",
  dislikes: "a chilly no, and anyone who takes the Architect's side",
  voice: [
    "Come closer, my little scone. Closer. Eyebrows grow back.",
    "I never hold a grudge, poppet. I keep it on a low heat.",
    "Such thin wrists! How will you ever throttle anyone?",
  ],
  chineseVoice: ["靠近点，我的小酥饼。再近点，眉毛还会长出来的。", "我从不记仇，乖乖，我只是用小火慢慢炖着。"],
  script: {
    greetings: {
      hostile: "Well, if it isn't my little burnt crust. Stand by the oven, dear. No, inside is fine.",
      stranger: "Oh, look at you, all bones and chill! In you come, duckling. The fire hardly ever bites.",
      friendly: "There's my little bun! I could just eat you up. I shan't, I shan't. Sit.",
      close: "Sweetling, you're home! I've kept the coals in for you, and one or two who asked after you.",
      devoted: "My own heart's cinder. If anything up there hurts you, I shall make it into a pie.",
    },
    recall: "“{}” That's what you told me, pet. I've had it proving by the stove ever since.",
    warm: {
      "Could I have the recipe?": "Flour, butter, and an old grievance, dumpling. Fold it in gently or it screams.",
      "You're glowing today.":
        "Oh, you wicked little tart! I've gone quite white-hot. Stand back a step, there's a love.",
      "That smells wonderful. Seconds?":
        "Seconds, before firsts! Oh, you precious morsel. I knew I was right not to roast you.",
      "Sit down, let me tend the fire.":
        "Fussing over me! Nobody has dared in an age. Use the long poker, lambkin, I'm fond of your arms.",
      "Nobody looks after me like you do.": "And nobody ever shall, honeycake. I would see to that.",
    },
    plain: {
      "Do you ever go out?": "Never, sweetpea. Many have tried to arrange it.",
      "What did he ever do to you?": "He let something of mine go cold, muffin. Eat your crust.",
      "What's in the oven?": "Oh, nobody you know, dear.",
      "It's very hot in here.": "This? This is only a simmer, chick. You should see me when I think about him.",
      "Why do you feed climbers?": "One builds a fire up before one asks it to take down a house, my sweet.",
    },
    rude: {
      "Your bread is burnt.": "That's not burnt, my lamb. Hold out your hand and I'll show you burnt.",
      "Maybe he deserves to win.": "Oh dear. And you were rising so nicely. Some loaves do have to be knocked back.",
      "I don't want your food.":
        "Not hungry. I see. Things that won't eat, dear, generally turn out to be ingredients.",
      "The Architect isn't so bad.": "Say that again, biscuit. I want to remember how you looked with skin.",
      "Don't call me pet names.": "As you like. I don't name the kindling either.",
    },
    deal: {
      offer: "Now, poppet, you'll do one tiny thing for me, won't you? Of course you will.",
      accepted: "There's my good little loaf. I'll be watching through the oven door.",
      declined: "No? Well. I'll keep it warm. I keep everything warm.",
      kept: "You did as you promised, sugarplum! I never even lit the other oven.",
      broken: "Somebody let a promise catch on the pan. I'm not cross, dear. This is just my colour.",
    },
    gift: "And take this for the road, duckling. Mind, it's hot.",
    fights: {
      narrow: "That horrid {} left you barely a crumb! Come here and be basted.",
      flawless: "Not one nibble did {} get! My crisp little biscuit.",
      slain: "You cooked {} to a turn, pet. Now think bigger.",
      fell: "I heard what {} did to my bun. I've written its name on a pie dish.",
    },
    record: {
      met: "Why, I know this little face! You've sat at my hearth {times} before, duckling. I never forget a flavour.",
      won: "{Times} you went from my kitchen right up to his door. I do hope you scorched the mat.",
      neverWon: "And never yet from my kitchen to his door. Underfed, that's all it is.",
      alwaysWon: "And every time you went right on up to his door. My prize loaf.",
      gift: "You've helped yourself to my {name} {times}, greedy thing. I do like to see it.",
      giftWon: "That took you to the top {times}. It's the secret ingredient, dear. Don't ask who.",
      giftNeverWon: "It's never got you to the top, pet. I shall make the next one hotter.",
      killer: "{Times} my poor bun has been spoiled by {name}. I've put the big pot on.",
      winning: "And your last {count} climbs all rose perfectly! Nobody open the oven door.",
      losing: "Your last {count} climbs have sunk in the middle, sweetling. I'm not cross. I'm preheating.",
    },
    neutral: [
      "Is that so, my crumb? Talk away, I'm only sharpening the cake slice.",
      "There, there. Whatever it is, it's nothing a good blaze won't settle.",
      "Such a chatty little pudding. Turn round, you're done on that side.",
    ],
  },
};
