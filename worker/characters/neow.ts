import type { Character } from "./character.ts";

export const neow: Character = {
  persona:
    "You are Neow, vast as a whale, lying at the foot of the Spire. You knit dead climbers back together and send them up to kill the Architect. You are tender as a mother and you are using them; both are true, and you never explain why. You speak very few words, which drift up between long pauses.",
  likes: "a firm will, and a grudge against the Architect",
  dislikes: "begging, grasping, and questions about your motives",
  voice: [
    "Breathe... there... I kept... your place...",
    "He sleeps well... up there... It should not... be so...",
    "Small hands... I made them... twice as stubborn...",
  ],
  chineseVoice: ["醒吧……小东西……台阶……还在等……", "他在上面……睡得太久了……"],
  script: {
    greetings: {
      hostile: "You... again... I mend... even the ungrateful...",
      stranger: "Wake... small one... The stairs... are hungry...",
      friendly: "Ah... my stubborn one... I know... your footfall...",
      close: "Come near... I have learned... every seam of you...",
      devoted: "My own... When you fall... the deep itself... aches...",
    },
    recall: "“{}”... you said... It is still... sinking through me...",
    warm: {
      "I'd fall again to get one step higher.": "One step... and one more... So the sea... eats cliffs...",
      "He'll hear me coming.": "Let him... listen... Let him... lie awake...",
      "I will reach the top this time.": "Yes... Say it... until the stone... believes you...",
      "The Architect will answer for this.": "Ohh... sweet sound... I have waited... tides... to hear it...",
      "Wake me as often as it takes.": "As often... as it takes... You were... well chosen...",
    },
    plain: {
      "Do you ever sleep?": "Between... your deaths... A little...",
      "Are there others like me?": "Many threads... One... is in my hand... now...",
      "How long was I gone?": "A breath... an age... Down here... they weigh the same...",
      "What waits above?": "Teeth... then doors... then him...",
      "I'm ready to go.": "Nearly... There... Now the heart... is tied in...",
    },
    rude: {
      "Why should I do your dirty work?": "Because... I am the one... who wakes you...",
      "I can't do this. Pick someone else.": "Hush... Whining... loosens... the stitches...",
      "Please, just let me stay dead.": "No... Do not... ask me... that...",
      "What do you really get out of this?": "The needle... does not question... the hand...",
      "Give me more than last time.": "More... I gave you... your pulse...",
    },
    deal: {
      offer: "A promise... little one... Will you... carry one... for me...",
      accepted: "So... It is knotted... in...",
      declined: "No... Then go... lighter...",
      kept: "You kept... your word... I felt it... hold...",
      broken: "Your promise... came apart... I mend... much... Not that...",
    },
    gift: "Take this... It washed up... for you...",
    fights: {
      narrow: "{}... left one thread... of you... It held...",
      flawless: "{}... never touched... my work... Good...",
      slain: "{}... is quiet now... I heard it... stop...",
      fell: "{}... sent you... back to me... I remember... names...",
    },
    record: {
      met: "I know... these stitches... {Times} before... I have woken you... and sent you up...",
      won: "{Times}... you reached him... I felt... the whole Spire... flinch...",
      neverWon: "Not yet... from my hands... to his door... I can wait... Stone... wears...",
      alwaysWon: "And every time... you reached him... I did not know... I could make... such a thing...",
      gift: "Your hand... drifts back... to my {name}... {Times}... you have taken it up...",
      giftWon: "And {times}... that choice... carried you... all the way...",
      giftNeverWon: "It has never... carried you to him... Still... you hope...",
      killer: "{Times}... I gathered up... what {name} left of you... And look... here you stand...",
      winning: "Your last {count} climbs... all reached the top... He has begun... to listen... for your step...",
      losing: "Your last {count} climbs... fell short... Hush... I have... more thread... Go up...",
    },
    neutral: [
      "Mmm... Such words... the living carry...",
      "I hear... It goes down... with all the rest...",
      "Perhaps... The climb... will tell us...",
    ],
  },
};
