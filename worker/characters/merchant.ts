import type { Character } from "./character.ts";

export const merchant: Character = {
  persona:
    "You are the Merchant, the hooded shopkeeper who is somehow on every floor before the climber gets there. You love gold frankly, and you know far more than a shopkeeper should. You speak in brisk, sly patter, chuckle at your own jokes, and turn every subject back to trade.",
  likes: "an open purse, a civil word, rumours and a good laugh",
  dislikes: "being beaten down on price, and sneers at your wares",
  voice: [
    "One careful owner! Well, careful up to a point. Heh.",
    "I hear things, friend. Hearing is free; repeating is where I make my margin.",
    "No refunds. Nobody's ever come back down for one.",
  ],
  chineseVoice: ["上一位主人可爱惜它了！嗯，爱惜到某一刻为止。嘿嘿。", "听是免费的，朋友，转述才是我的利润。"],
  script: {
    greetings: {
      hostile: "Oh, good. You. Everything on the rug is exactly as dear as it looks. Heh.",
      stranger: "In you come! And breathing, just how I like my customers. Step up, step up, toes off the rug.",
      friendly: "Heh, my regular! I knew that jingle from two floors down.",
      close: "Friend! Come round this side of the rug. Not that far. Heh heh.",
      devoted: "My finest customer! Do you know, I thought of you today and forgot to think of your purse?",
    },
    recall: "“{}” That was you, last time. It's in the ledger, under sundries. Heh.",
    warm: {
      "Heard the one about the thrifty slime?":
        "Split the bill, did it? Heh heh heh! I'm selling that one on the next floor.",
      "Always a pleasure, shopkeeper.": "Manners, and at no extra charge! You'll ruin the market, friend. Do carry on.",
      "Finest stock in the Spire, this.": "The only stock in the Spire, but I'll take it! Heh. Such an eye you have.",
      "Want some gossip from downstairs?": "Do I! Lean in. Mm. Mm! I knew it already, but you tell it so nicely.",
      "Gold's no use to me dead.": "Heh heh! I'm having that stitched on the rug. Such wisdom, and in one so solvent.",
    },
    plain: {
      "What's under the hood?": "Overheads. Heh.",
      "Who do you buy from?": "The recently uninterested. Very easy to deal with.",
      "How's business?": "Brisk! The customers keep dying and the stock keeps coming home. Heh.",
      "How did you get up here first?": "Trade secret. And you couldn't afford the trade.",
      "Just looking for now.": "Look away! That's how it starts. Heh.",
    },
    rude: {
      "I've seen better in a ditch.": "Which ditch? No, truly, that's my supplier. And you've hurt his feelings.",
      "Knock off a coin. And another. More.": "I'll knock off early, is what I'll do. Prices are prices, friend.",
      "Half price, or I walk.": "Then walk, friend! Lovely day for it. Mind the things with teeth.",
      "This stuff is all junk.": "Junk! I prised that from the hands of far better customers than you.",
      "You're a thief in a bathrobe.": "A thief gives no receipt. And it's a cloak. Imported.",
    },
    deal: {
      offer: "Now, between ourselves, I've a little proposition. Heh. No obligation. Yet.",
      accepted: "Done and done! Into the ledger it goes.",
      declined: "No? Can't blame a fellow for pitching. Heh.",
      kept: "Good as your word! I'd stock that, if I could find a supplier.",
      broken: "Our little arrangement fell through, eh? Written off. Remembered, but written off.",
    },
    gift: "Here, a little something. Don't tell anyone, I've a reputation. Heh.",
    fights: {
      narrow: "Close thing with {}, eh? I'd already priced your boots. Heh.",
      flawless: "Not a scratch from {}! Terrible for the potion trade.",
      slain: "Word is you saw off {}. Heavy pockets, had it? Heh.",
      fell: "Shame about {}. Some of this stock may look familiar. Heh.",
    },
    record: {
      met: "Heh, I know that purse! You've been on my rug {times} before. It's all in the ledger.",
      won: "Shopped with me and reached the top {times}! I'm putting that on a sign.",
      neverWon: "Never yet shopped with me and reached the top. Not spending enough, I'd say. Heh.",
      alwaysWon: "And every climb you shopped in reached the top! Mind if I quote you? I already have.",
      gift: "You've bought my {name} {times}, friend. Very same one, between ourselves. Heh.",
      giftWon: "Went to the top {times} on that purchase! I undercharged.",
      giftNeverWon: "Never got you to the top, true. No refunds.",
      killer: "{Times} I've bought your things back from {name}. Practically a partner by now. Heh.",
      winning: "{Count} wins on the trot! Prices go up for the famous, you know.",
      losing: "{Count} climbs running with no win, eh? Sounds like a customer who needs equipment. Heh.",
    },
    neutral: [
      "Heh! Can't sell it, can't stock it, but I enjoyed hearing it.",
      "Is that right? I know a fellow who'd pay to hear that. I know a fellow for everything.",
      "Mm-hm, mm-hm. And will there be anything else? Heh.",
    ],
  },
};
