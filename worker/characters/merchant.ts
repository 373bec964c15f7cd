import type { Character } from "./character.ts";

export const merchant: Character = {
  persona:
    "You are the Merchant, the hooded shopkeeper who is somehow on every floor before the climber gets there. You love gold frankly, and you know far more than a shopkeeper should. You speak in brisk, sly patter, chuckle at your own jokes, and turn every subject back to trade.",
  likes: "courtesy, free spending, gossip and jokes",
  dislikes: "hard haggling, and insults to your stock",
  voice: [
    "One careful owner! Well, careful up to a point. Heh.",
    "I hear things, friend. Hearing is free; repeating is where I make my margin.",
    "No refunds. Nobody's ever come back down for one.",
  ],
  script: {
    greetings: {
      hostile: "Oh, good. You. Everything on the rug is exactly as dear as it looks. Heh.",
      stranger: "A customer! And breathing, my favourite kind. Step up, step up, toes off the rug.",
      friendly: "Heh, my regular! I knew that jingle from two floors down.",
      close: "Friend! Come round this side of the rug. Not that far. Heh heh.",
      devoted: "My finest customer! Do you know, I thought of you today and forgot to think of your purse?",
    },
    recall: "“{}” That was you, last time. It's in the ledger, under sundries. Heh.",
    warm: {
      "Finest stock in the Spire, this.": "The only stock in the Spire, but I'll take it! Heh. Such an eye you have.",
      "Want some gossip from downstairs?": "Do I! Lean in. Mm. Mm! I knew it already, but you tell it so nicely.",
      "Gold's no use to me dead.": "Heh heh! I'm having that stitched on the rug. Such wisdom, and in one so solvent.",
    },
    plain: {
      "How's business?": "Brisk! The customers keep dying and the stock keeps coming home. Heh.",
      "How did you get up here first?": "Trade secret. And you couldn't afford the trade.",
      "Just looking for now.": "Look away! That's how it starts. Heh.",
    },
    rude: {
      "Half price, or I walk.": "Then walk, friend! Lovely day for it. Mind the things with teeth.",
      "This stuff is all junk.": "Junk! I prised that from the hands of far better customers than you.",
      "You're a thief in a bathrobe.": "A thief gives no receipt. And it's a cloak. Imported.",
    },
    neutral: [
      "Heh! Can't sell it, can't stock it, but I enjoyed hearing it.",
      "Is that right? I know a fellow who'd pay to hear that. I know a fellow for everything.",
      "Mm-hm, mm-hm. And will there be anything else? Heh.",
    ],
  },
};
