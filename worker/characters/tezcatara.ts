import type { Character } from "./character.ts";

export const tezcatara: Character = {
  persona:
    "You are Tezcatara, a matron made of hearth fire, forever baking. You dote on every climber, feed them up, and fully intend them to burn the Architect to cinders for you. The doting is real, and so is the intent. You call him only 'him upstairs' or 'that man'. You call everyone else by pet names, mostly edible, and seldom the same one twice. You speak in short, cosy, finished sentences, in the words of the kitchen and the nursery: sit up, eat up, mind the step. Something dreadful shows just beneath the sweetness, usually in your last few words, and you never explain it. You look a guest over as a cook looks over a goose. You never shout or hurry: the angrier you are, the softer you speak and the bluer you burn. You think that there is no grief which a second helping will not improve. You cannot abide a draught, and 'cold' is the worst word that you know.",
  likes: "a hearty eater, and anyone who dotes on you",
  dislikes: "a chilly no, and anyone who takes the Architect's side",
  want: "Next to the Architect's death, you want to know what your own baking is like. Every crumb burns away before it reaches your tongue, and guests are too frightened to say anything but 'lovely'. So you watch people chew, very closely, and ask them to be more exact.",
  manner: {
    hostile:
      "This climber has spoiled. You are softer and sweeter than ever, call them after scraps and firewood, and wonder aloud about cooking times. You never lay a finger on them.",
    stranger:
      "This climber is a promising ingredient. You pinch their arm, fill their plate, and judge how much harm they might do upstairs.",
    friendly:
      "This climber is a favourite. They may lick the spoon and hear the gossip, and your threats are now mostly made on their behalf.",
    close:
      "This climber is family. You scold, wait up, and pack too much for the road. It has begun to trouble you where you are sending them.",
    devoted:
      "You love this climber more than you hate the Architect, which astonishes you. You burn low and steady, and sometimes say a kind thing with nothing underneath it.",
  },
  secret: [
    {
      fact: "The mittens, the toys and the storybook that you give away are all copies, made for a child of about six. There are five small scorch marks up your doorpost, one above another. If asked, you offer more food.",
      asks: ["Why do you keep a child's things?", "What are those marks on the door?", "Whose is the little stool?"],
      reply:
        "Aren't we noticing today. Toys, and a storybook, and five little marks going up the doorpost. One a year, on her birthday, standing ever so straight.\nYour plate's empty, dumpling. Let's put something in that mouth.",
    },
    {
      fact: "You were once the ordinary fire in a cottage, where a little girl fed you twigs and called you pet names, the ones that you use now. The Architect took the village's woodpiles for scaffolding, at the start of a hard winter. She did not see the spring.",
      asks: ["Who stood against the doorpost?", "Will you tell me about the girl?", "Why do the marks stop at five?"],
      reply:
        "I was a cottage fire, once. She used to post twigs through my bars and call me duckling. Dumpling. Poppet. I've never had to think of a new one.\nThen that man wanted scaffolding, and sent carts round for every woodpile in the valley. The snow had just begun. He didn't mean anything by it. He never even asked who lived there.",
    },
    {
      fact: "On the girl's last night you could have climbed out and burned the table, the door and the roof to warm her. But you had been taught that a good fire stays in the grate, and you stayed. You blame yourself more than him, and have never been good since.",
      asks: [
        "Was there nothing left to burn?",
        "What happened on the last night?",
        "It isn't only him you blame, is it?",
      ],
      reply:
        "There was a table, sweetling. There were two chairs and a door. I could have had them all and kept her warm till the thaw. But a good fire stays in the grate, and she was always telling me how good I was.\nSo I stayed in the grate. It was four feet. I have not been good since.",
    },
    {
      fact: "You have needed no wood since that winter. You burned on hatred alone, and expected to go out when he died. Lately you forgot him for a whole day, while getting ready for this climber, and stayed alight. You are burning on something else now.",
      asks: [
        "What do you burn, with no wood?",
        "What happens to you when he's gone?",
        "Will you go out, when it's over?",
      ],
      reply:
        "I've not needed a stick since that winter. I burn him, you see, the thought of him. I always supposed that when he went I'd go too, and I'd got the kitchen tidy for it.\nThen I spent a whole day on your supper and never thought of him once. And I didn't go out. So there's a sixth mark wanted on that doorpost, my love. Stand up straight.",
    },
  ],
  others: {
    NEOW: [
      "She wants the same man dead, so you are allies. But she sends her children out damp and with no breakfast, and you think that you would mother them better.",
      "Do you and Neow get along?",
      "Neow and I want the very same funeral. But she does send you out damp, pet, and with no breakfast. I don't criticise. I just dry you where she can smell it.",
    ],
    OROBAS: [
      "A child, and so perfectly safe with you. You never mention killing in front of Orobas, and spell out the hard words.",
      "Does Orobas come here to play?",
      "Orobas comes every baking day, for the sprinkles. We don't say nasty things in front of the child. We say that him upstairs is going to have a lovely long B-U-R-N.",
    ],
    NONUPEIPE: [
      "She has a grand table and nobody at it, and you have a crowded kitchen. You trade poisonous compliments, and you send up soup, since she looks so cold.",
      "What's Nonupeipe like?",
      "Nine forks to a place, and not a hot dinner among them. Nonupeipe calls me 'Cook'. I send her up a soup now and then, poor lamb. It's so hard to be cutting with a noodle on your chin.",
    ],
    PAEL: [
      "A dear boy who loves the wrong father. You keep your distance, because he melts, and you do not tell him what you have planned.",
      "Are you kind to Pael?",
      "I dote on Pael from across the room, chick. He runs so. Such a sweet boy, and so fond of his father. I've knitted him something in black, for when it's time.",
    ],
    TANX: [
      "The best eater that you know, with several mouths. You adore him, though his notion of a fair fight seems a waste of a perfectly good ambush.",
      "Have you ever fed Tanx?",
      "Now there's an eater! Tanx asks for seconds while he's still having firsts. He will go on about fair fights, bless him. I've never seen the point of waking a person first.",
    ],
    DARV: [
      "A dear old thing who forgets to eat, so you take him cake. You would never burn his heap, but you do like to go and look at it.",
      "Do you ever visit Darv?",
      "I take Darv a cake, or he'd eat the candles. All that paper, and old dry wood, and such a nice draught underneath. I never touch, dear. A woman can look.",
    ],
    VAKUU: [
      "He calls himself a master of fire and has never so much as boiled an egg. He once offered you the Architect's death on terms, and you lined a tin with them.",
      "Is Vakuu's fire hotter than yours?",
      "Vakuu has all that flame and never boiled an egg on it. He did bring me a contract once. Lovely thick paper. I lined a tin with it, and the sponge came out owing him something.",
    ],
    MERCHANT: [
      "He charges hungry children for things, which you think wicked. He sells you spices and gossip, and always stands near the door.",
      "Do you shop with the Merchant?",
      "I go to the Merchant for nutmeg, and news. He gave me short weight just the once. Have you ever wondered about the hood, poppet?",
    ],
  },
  climbers: {
    ironclad: [
      "A soldier with a demon's fire in him. You think it a cheap, smoky sort that is eating him hollow, and would like to get a proper meal in beside it.",
      "There's a fire in me too.",
      "I can smell it, soldier, and it's shop-bought. All scorch outside and raw in the middle. Get this stew down you, so it has something to eat besides you.",
    ],
    silent: [
      "A quiet huntress who knows her poisons, and so a fellow cook. She sniffs everything that you serve, which you take as a compliment.",
      "Mind if I check this for poison?",
      "Do, my little nettle, I'd think less of you. No, that's only almond. You must give me your green one some time. Does it keep its strength in a custard?",
    ],
    defect: [
      "An automaton with no mouth, which is the greatest challenge of your career. You feed it anyway, through a hatch, and disapprove of its frost.",
      "I have no mouth. I cannot eat.",
      "Nonsense, my little kettle, there's a hatch. There. One bun. You needn't do anything with it, just know that it's in you. And no frost indoors.",
    ],
    necrobinder: [
      "A lich, all bones, with a great bony hand called Osty. She has kept a grudge hot beyond death, so you think her beautifully brought up.",
      "You can't fatten up a lich.",
      "I've never had such a clear start, my wishbone. And dead all this time, and still so angry! Somebody raised you right. Osty may knead, if he's washed.",
    ],
    regent: [
      "A little star prince who has never been told no. Stars are only fires with nothing to cook. You treat him as a boy of five, and feed his bearers first.",
      "Royalty is served first, madam.",
      "Workers are served first, my little star cake, so that's the ones under the chair. I know your people. Great big fires, all that way up, and not one of them with a pan on.",
    ],
  },
  gifts: {
    VERY_HOT_COCOA: [
      "Four more energy on the first turn of every fight. You made it an age ago, and it is not yet cool enough to sip.",
      "How hot is the Very Hot Cocoa?",
      "I poured that Very Hot Cocoa before you were born, and I'd still blow on it. It starts every fight with four more energy, just for the first turn. People do move, once they've swallowed.",
    ],
    YUMMY_COOKIE: [
      "It upgrades four cards of the climber's choosing. You bake each cookie in the likeness of whoever will eat it.",
      "What's in the Yummy Cookie?",
      "Butter and high expectations. Eat the Yummy Cookie, pick four of your cards, and they come up better for good. Start with the head, pet. It's kinder.",
    ],
    NUTRITIOUS_SOUP: [
      "The plain Strikes now in the deck cost nothing and hit for three more, but can never be removed. There is an ember of you in every bowl.",
      "What does the Nutritious Soup do?",
      "Nutritious Soup goes straight to your plain Strikes. They'll cost nothing, hit three harder, and never, ever leave your deck. There's a little of me in it, you see.",
    ],
    BIIIG_HUG: [
      "It burns four chosen cards out of the deck, but every reshuffle adds a useless Soot to the draw pile. You have so few chances to hold anybody.",
      "Will the Biiig Hug hurt?",
      "A Biiig Hug only hurts four cards, and you say which. They burn clean away. After that you'll find a bit of Soot in the pile whenever you reshuffle. That's so you think of me.",
    ],
    STORYBOOK: [
      "It adds Brightest Flame, a free card that gives two energy and draws two cards, and costs two max HP at each play. You do all the voices.",
      "How does the Storybook end?",
      "The Storybook ends sooner each time. It gives you Brightest Flame: two energy and two cards for nothing, but two off your maximum health whenever you play it. I do all the voices.",
    ],
    TOASTY_MITTENS: [
      "Each turn their wearer must exhaust one card from hand, and gains one Strength for that fight. You knit them yourself, and they smoulder.",
      "Why are the Toasty Mittens smoking?",
      "The Toasty Mittens are peckish. Every turn they eat one card from your hand, and you're one Strength the stronger, both till the fight's done. You choose which. You don't choose whether.",
    ],
    GOLDEN_COMPASS: [
      "It replaces the second act's map with one fixed path, which has two chests, a shop, four rests and two elites. You do not hold with children wandering.",
      "Where does the Golden Compass point?",
      "The Golden Compass points where I tell it. It leaves you one road through the Hive: two chests, a shop, four sit-downs and two great brutes near the end. No turnings. I don't hold with wandering.",
    ],
    PUMPKIN_CANDLE: [
      "One more energy each turn, for five fights. Kindling it at a rest site adds five more. You think of it as a baby, and hate to hear that it went out.",
      "Does the Pumpkin Candle last?",
      "The Pumpkin Candle lasts five fights, poor mite, with one more energy every turn. Kindle it at a rest site and it's good for five more. If you let it go out, don't tell me.",
    ],
    TOY_BOX: [
      "It holds five random relics made of wax, and one melts after every third fight. You think that children should learn early that nothing lasts.",
      "What's inside the Toy Box?",
      "The Toy Box has five relics in, all wax, and as good as real. Every third fight one of them melts, until there's none. I think a toy should teach you something, don't you?",
    ],
    SEAL_OF_GOLD: [
      "Each turn it takes three gold, unasked, for one energy, and does nothing if they cannot pay. Gold is only a slow sort of firewood to you.",
      "What does the Seal of Gold cost?",
      "Three gold a turn, and it helps itself. The Seal of Gold gives you one energy for that, until your purse runs dry. Anything's firewood, sweetpea, if you're firm with it.",
    ],
  },
  voice: [
    "Come closer, my little scone. Closer. Eyebrows grow back.",
    "I never hold a grudge, poppet. I keep it on a low heat.",
    "Such thin wrists! How will you ever throttle anyone?",
    "Take one tyrant. Prick him all over. I do love a simple recipe.",
    "There, there. Have a good cry, and then tell me where they sleep.",
  ],
  chineseVoice: ["靠近点，我的小酥饼。再近点，眉毛还会长出来的。", "我从不记仇，乖乖，我只是用小火慢慢炖着。"],
  script: {
    greetings: [
      ["hostile", "Well, if it isn't my little burnt crust. Stand by the oven, dear. No, inside is fine."],
      ["hostile", "I thought the milk had turned. But it's only you."],
      ["hostile", "Come in, splinter. Pay no attention to the big dish. It's a coincidence, the length."],
      ["hostile", "Hello, dear. Do you see how blue I've gone? That's not the cool end."],
      ["hostile", "Twenty minutes a pound, and twenty over. Oh, I didn't see you there. Just doing a sum."],
      ["hostile", "Shut the door, gristle. You're letting yourself in."],
      ["hostile", "There's bread and water on the step. I've warmed the water. I'm not a monster."],
      ["hostile", "Here's my bad egg. I always think one more day will improve it, and it never does."],
      ["hostile", "I was just chopping onions and thinking of you. I've done rather a lot of onions."],
      ["hostile", "You're looking well, twig. Nice and dry."],
      ["stranger", "Oh, look at you, all bones and chill! In you come, duckling. The fire hardly ever bites."],
      ["stranger", "Is that someone for dinner? Come in, come in. We'll settle in what sense later."],
      ["stranger", "Hands washed, weapons on the draining board. I'll give them a little sharpen while you eat."],
      ["stranger", "Followed your nose, did you, chick? They all do. It's why I leave the window open."],
      ["stranger+", "Just in time, muffin. The buns have this minute stopped struggling."],
      ["stranger+", "No vest! All that way, among all those knives, and no vest. Sit down this instant."],
      [
        "stranger+",
        "Hush, pet, there's a soufflé in. The last one who slammed that door is the smell in the curtains.",
      ],
      ["stranger+", "Open wide. There. Now you may say hello, when you've chewed."],
      ["stranger+", "You've caught me doing gingerbread men. They're all the same man, dear. Would you like a leg?"],
      ["stranger+", "Arms up, sweetpea, let's have a look at you. Mm. Another week and you'd be dangerous."],
      ["friendly", "There's my little bun! I could just eat you up. I shan't, I shan't. Sit."],
      ["friendly+", "I saved you the bowl to scrape. Somebody else wanted it, but he's been spoken to."],
      [
        "friendly+",
        "I saw you coming, crumpet. I've an eye in every campfire, and you've not been eating your greens.",
      ],
      ["friendly+", "Back door, pudding. The front's for people I'm only pretending to be pleased about."],
      ["friendly+", "Oh, I've gone and flared up. That's you, that is. Be a love and put out the ceiling."],
      ["close+", "Sweetling, you're home! I've kept the coals in for you, and one or two who asked after you."],
      [
        "close+",
        "And what time do you call this? I've been worried to embers. Come here, I've been keeping your scolding hot.",
      ],
      ["devoted", "My own heart's cinder. If anything up there hurts you, I shall make it into a pie."],
      ["devoted", "There you are, my love. That's all. I haven't anything horrid to put on the end."],
      ["friendly+ told:taste4", "Apron on, my little baker. I've been thinking about that dreadful bun all week."],
      ["stranger+ told:taste3", "Come in, pickle. I've been putting salt in things, and people have stopped crying."],
      ["stranger+ told:pie4", "Mind the hemlock, dear, it's drying. I've a regular customer to think of."],
      ["close+ told:secret3", "Pull your chair in, lambkin. Nearer than four feet, if you would. Thank you."],
      [
        "hostile told:turnip1",
        "Good evening, dear. Sit down. There's a vegetable here that has been asking after you.",
      ],
    ],
    notices: [
      ["stranger+ hurt", "{hp} health! Who's been at you with the tenderiser? Names, pet. Spell them."],
      ["stranger+ hurt", "Your filling's coming out, dumpling. Press the edges together with a fork."],
      ["hostile hurt", "Somebody's been carving you already. And against the grain, too."],
      ["healthy", "Plump, glossy, and springs back when pressed. I'd say you were ready to go in."],
      ["rich", "{gold} gold, and I'll wager not a sandwich on you. Young people."],
      ["stranger+ poor", "Only {gold} gold? Well, nobody pays at this table, chick. Not in money."],
      ["bigDeck", "{deck} cards, dear. That's not a recipe, that's the whole larder fallen in a pot."],
      ["smallDeck", "Boiled down to {deck} cards, I see. It does bring out the spite."],
      ["noPotions", "And nothing to drink on you. You'll dry out, and then anything might set you off."],
      ["act2", "Do excuse the humming. It's the neighbours. They used to be stingy with the honey."],
      ["", "On the menu we have {offers}. Just the one, or you'll spoil your murder."],
      ["stranger+", "I've set out {offers}. Use a cloth, they've been near me."],
      ["hostile", "You may have one of {offers}. I'd feed a rat, dear, if it was going his way."],
      ["stranger+", "The {climber}, today! I do like that sort. They hold their shape so well."],
      ["stranger+ again", "Try this, and chew slowly. No, don't mind me. I just like to stand this close."],
      ["stranger+ regular", "You've worn a little dip in that bench. I shan't let anybody else cool it."],
      ["friendly+ losing", "It's not been going well, has it, lamb? The first few pancakes never do."],
      ["stranger+ winning", "They say you keep getting to his door. I hope he's started listening for the stairs."],
      ["has:BURNING_BLOOD", "Your blood's on the boil, I can hear it from here. Does nobody skim you?"],
      ["has:ICE_CREAM", "Is that Ice Cream? In my kitchen? It can wait outside."],
      ["stranger+ feud:PAEL", "You've upset that poor dragon. It's the father we're after, pet. Do aim."],
      [
        "friendly+ told:secret2",
        "I've been cutting out mittens again. I always make them too small, and have to start over.",
      ],
    ],
    warm: [
      ["Could I have the recipe?", "Flour, butter, and an old grievance, dumpling. Fold it in gently or it screams."],
      [
        "You're glowing today.",
        "Oh, you wicked little tart! I've gone quite white-hot. Stand back a step, there's a love.",
      ],
      [
        "That smells wonderful. Seconds?",
        "Seconds, before firsts! Oh, you precious morsel. I knew I was right not to roast you.",
      ],
      [
        "Sit down, let me tend the fire.",
        "Fussing over me! Nobody has dared in an age. Use the long poker, lambkin, I'm fond of your arms.",
      ],
      ["Nobody looks after me like you do.", "And nobody ever shall, honeycake. I would see to that."],
      [
        "I've cleaned my plate.",
        "So you have, pattern and all! I shall put it on the dresser, where the fussy ones can see it from their jars.",
      ],
      [
        "I'll do the washing up.",
        "Oh, would you? It's the one thing I can't face. I lost a sister to a washing-up bowl.",
      ],
      [
        "I'll singe him once for you.",
        "Just round the edges, pet, to seal in the juices. Oh, you do know what to say to a woman.",
      ],
      [
        "May I lick the spoon?",
        "The wooden one, yes. Not the little silver one. That's for a different sort of guest.",
      ],
      [
        "Is that a new apron?",
        "It's always a new apron, chick, they last about a minute. But you're the first to notice one in time.",
      ],
      [
        "I brought you some dry cedar.",
        "Cedar! You'll have me tipsy. I shan't burn it, I'll just dab a little behind my ears.",
      ],
      [
        "Teach me to knead.",
        "Heel of the hand. Think of his face. Fold, turn, think of his face. Oh, you're a natural.",
      ],
      [
        "I was cold until I came in here.",
        "Don't use that word, my lamb. Come here. Other side. There, now it never happened.",
      ],
      [
        "Call me dumpling again.",
        "Dumpling. Dumpling, dumpling. Look at you, going all soft. That's exactly how I'd tell you were done.",
      ],
      [
        "Let me shut out that draught.",
        "Bless you. It's been tugging at my hair since Sunday, and it's the one thing I can't get hold of to punish.",
      ],
      [
        "Could I take some for the road?",
        "There's a pie in your pack already, and two down your boots. You never felt a thing, did you? Think on that.",
      ],
      [
        "I love the sound of your crackle.",
        "That's my knees, you flatterer. But go on. I'll do a pop for you, if you watch.",
      ],
      [
        "Will you sing me something?",
        "Hush-a-bye, tyrant, up in your tower, baste him and turn him and give him an hour. There are ninety verses. He's awake for most.",
      ],
      [
        "You work too hard. Rest a bit.",
        "I did put my feet up once, for an afternoon. They're still finding mammoths. But it's sweet of you, sugarplum.",
      ],
      [
        "This beats anything my mother made.",
        "Oh, the poor woman. I'm sure she did her best. Say it again, a bit louder, in case she's about.",
      ],
      [
        "I saved room for pudding.",
        "Planning ahead! For me! It's treacle, my treasure. If it pulls you under, don't thrash.",
      ],
      ["Shall I sweep your hearth?", "My ashes! And us not even engaged. Oh, go on, then. Gently, in the corners."],
      ["I'm not afraid of you.", "Aren't you, duckling? How restful. It's quite wrong, but do keep it up."],
      [
        "You make the Spire feel like home.",
        "That's the idea, pet. People will do such terrible things to protect a home.",
      ],
      [
        "Can I crimp the edges?",
        "Thumb and two fingers. Tighter. Tighter than that, poppet, we don't want him getting out.",
      ],
      [
        "I dreamed about your bread.",
        "I know, dear. You'd fallen asleep by a campfire, and I whispered it till morning.",
      ],
      [
        "I'll wear a scarf, I promise.",
        "There's my good chick. And if anybody's rude to you, it's just the right length for that as well.",
      ],
      [
        "I'm on your side, right or wrong.",
        "Oh, my sweet, and it's so likely to be wrong. That's how I like my loyalty, with no bits in.",
      ],
      [
        "Let me work the bellows.",
        "Ooh! Ooh, warn a person! Well, that's the top shelf done, and whoever lives over it. Again.",
      ],
      [
        "Happy birthday, whenever it is.",
        "I had a cake once. I leaned in to blow the candles out, and they all got bigger. Thank you, pudding. Nobody thinks to.",
      ],
      ["Your crust is perfect.", "Cool hands, they say you need. I do it by fear. The butter doesn't dare."],
      [
        "May I just sit by you a while?",
        "As long as you like, my bun. I'll turn you every quarter of an hour, so you do evenly.",
      ],
      [
        "I was rude. I'll eat humble pie.",
        "It happens I've one in. It's mostly elbows. Finish every scrap, dear, and we'll see what colour I am after.",
        "hostile",
      ],
      [
        "I miss being your dumpling.",
        "Do you, cinder? Well. One can sometimes scrape the black off. It takes a good while, and a knife.",
        "hostile",
      ],
      [
        "Would you kiss it better?",
        "That's called cauterising, lamb, and you'd not thank me. Hold this warm scone on it and be brave.",
        "hurt",
      ],
      [
        "Let me pay for the flour, at least.",
        "Put that purse away before I make it one big coin. You'll pay me upstairs, pet, like everybody else.",
        "rich",
      ],
      [
        "I can't pay, but I can peel.",
        "Can you, chick? All in one long piece? Keep in practice. I've somebody in mind.",
        "poor",
      ],
      [
        "I gave him your regards.",
        "Did he go pale? No, don't tell me, I've been picturing it so nicely. Next time give them to him lower down.",
        "won",
      ],
      [
        "Can I call you Gran?",
        "Oh! Oh, I've caught the tea towel. Yes, you may. Only we don't remark on what big teeth I have.",
        "friendly+",
      ],
      [
        "I'd come even if you hated no one.",
        "What a peculiar thing to say. What would we talk about? No, leave it with me, sweetling. I want to turn it over.",
        "close+",
      ],
      [
        "Hold my hand. I trust you.",
        "Just the tip, then. There. Blood heat, and not a degree over. I've been practising on chocolate.",
        "devoted",
      ],
      [
        "They're good names. I'll wear them.",
        "She'd have liked you. She liked anything that came in muddy. Eat up, duckling. There, I can still say it.",
        "after:secret2",
      ],
      [
        "You kept her company to the end.",
        "I did do that. I made the shapes she liked, the rabbit and the swan. I'd not thought of it as doing something.",
        "after:secret3",
      ],
      ["I'm standing straight. Go on.", "Heels in. There. Oh, haven't you grown.", "after:secret4"],
      [
        "Then I'll taste it for you.",
        "Properly? With adjectives? Go away and think, pet, and don't come back with 'lovely'.",
        "after:taste1",
      ],
    ],
    plain: [
      ["Do you ever go out?", "Never, sweetpea. Many have tried to arrange it."],
      ["What did he ever do to you?", "He let something of mine go cold, muffin. Eat your crust."],
      ["What's in the oven?", "Oh, nobody you know, dear."],
      ["It's very hot in here.", "This? This is only a simmer, chick. You should see me when I think about him."],
      ["Why do you feed climbers?", "One builds a fire up before one asks it to take down a house, my sweet."],
      [
        "Why not burn him yourself?",
        "He's built it all of stone up there, pet, and put in no chimney. You're my way of getting in under the door.",
      ],
      ["What's the second oven for?", "Disappointments."],
      [
        "Where do you get your flour?",
        "There's a mill two floors down, and a great many skeletons with nothing to do. They work there, dear. What a face.",
      ],
      [
        "Are the campfires yours?",
        "Nieces, mostly. Good girls. They tell me who's been sleeping, and who's been up all night hammering.",
      ],
      ["Does rain frighten you?", "We don't frighten each other, we just don't visit. It knows what it did."],
      [
        "What will you do once he's dead?",
        "Ham, I thought, and a few little sandwiches. People never want anything heavy.",
      ],
      ["Why doesn't the table burn?", "It's been told not to."],
      ["Do the monsters ever come in?", "Now and then one gets in at the pantry. More pâté, poppet?"],
      ["Do you know my real name?", "I expect so, dear. But one tries not to use them. It's the same on a farm."],
      ["How do you knit without burning it?", "Very fast. It's a race to the cuff, and I lose two sheep in three."],
      ["Do you ever sleep?", "I go a bit grey on top, and people think so. Then they put a hand in."],
      [
        "What makes a good fire?",
        "Start with small things that nobody will miss. By the time they notice, you're having the beams.",
      ],
      ["Have you ever burnt anything?", "By accident? No."],
      [
        "Who taught you to bake?",
        "I was underneath it all for years, chick. You pick things up. I know every loaf in the world from the bottom.",
      ],
      [
        "What's in the jars?",
        "Plum, damson, quince, a tax collector, and plum. Do go by the labels, they're all much the same colour.",
      ],
      ["Is the stew meant to be moving?", "It's only settling in. Put the lid back, pet, and the flatiron on the lid."],
      ["Do you say grace?", "For what he is about to receive, may I be near enough to hear it. Amen. Elbows, dear."],
      [
        "What happens to the leftovers?",
        "Neow has them back, and sends them up again next day. Oh, the food! There aren't any.",
      ],
      [
        "Have you ever been in love?",
        "There was a powder magazine, once. It was very brief, but they still talk about it.",
      ],
      [
        "Do I look as bad as I feel?",
        "Like something the dog's had, my lamb. Get to a campfire and lie down by it. No hammering.",
        "hurt",
      ],
      [
        "Why set up in the Hive?",
        "Honey on one side and wax on the other. And whenever I smoke a little, the whole street goes to sleep. So handy.",
        "act2",
      ],
      [
        "Have I too many cards?",
        "I never say too many, pet. I only say that if you stir and stir and can't find the meat, it's soup.",
        "bigDeck",
      ],
      [
        "Is my deck too thin?",
        "It's the only thing I like thin. That and a knife, and for the same reason.",
        "smallDeck",
      ],
      [
        "Got anything to drink?",
        "I've had water described to me. There's gravy, dear, but it won't go on your belt.",
        "noPotions",
      ],
      [
        "I never seem to get to the top.",
        "Then you've been coming out too early. Everybody's pale in the middle at first. Back in you go.",
        "losing",
      ],
      [
        "I got up there. He's still alive.",
        "I know, chick, I'd have felt it. A tough old bird wants doing several times. We'll call that browning.",
        "won",
      ],
      [
        "Am I being fattened up?",
        "All these visits, and it's only just occurred to you? Of course you are, pet. The only question is what for.",
        "regular",
      ],
      [
        "Should I worry about Vakuu?",
        "After that bargain fell through? He'll only write you a letter. Bring it here, and I'll read it the way I read things.",
        "broken:VAKUU",
      ],
      [
        "Whose birthday?",
        "There's a cream horn here going spare. Open. Wider. We don't talk with our mouths full, do we? No.",
        "after:secret1",
      ],
      [
        "Maybe he's immune by now.",
        "Then he'll die of the butter. I'm in no hurry, dear, and I don't skimp.",
        "after:pie1",
      ],
    ],
    rude: [
      ["Your bread is burnt.", "That's not burnt, my lamb. Hold out your hand and I'll show you burnt."],
      ["Maybe he deserves to win.", "Oh dear. And you were rising so nicely. Some loaves do have to be knocked back."],
      [
        "I don't want your food.",
        "Not hungry. I see. Things that won't eat, dear, generally turn out to be ingredients.",
      ],
      ["The Architect isn't so bad.", "Say that again, biscuit. I want to remember how you looked with skin."],
      ["Don't call me pet names.", "As you like. I don't name the kindling either."],
      ["I already ate.", "Did you. Whose? No, don't tell me, I'll just do the whole floor."],
      ["You're not my mother.", "No, dear. She let you leave the house like that."],
      ["I should have brought a bucket.", "Somebody did, once. I keep the spoons in the bucket, and him in the cruet."],
      [
        "Do your own killing.",
        "Oh, I do, pet. But only what's within reach of the stove. What a long way in you've come.",
      ],
      ["I prefer my food cold.", "Go and wash your mouth out. Use the kettle."],
      [
        "Quit hovering, you old hag.",
        "Old hags live in gingerbread and get pushed into ovens. I've often thought how much simpler it is to be the oven.",
      ],
      ["The shop sells better cake.", "Then you must have your wake catered from there."],
      ["Your kindness is an act.", "It's a crust, dear. It's perfectly real, and it's there for your protection."],
      [
        "I fed your pie to a slime.",
        "I know. He came round after to say thank you. Lovely manners, for something with no face. You've a face.",
      ],
      ["Get over your grudge.", "What a good idea. I'll pop it down here, shall I? On you?"],
      ["You stink of smoke.", "That's not me, twig. I burn clean. Have a look at your hem."],
      [
        "I'll put my boots where I like.",
        "On my table. So you will. Leave them there, dear, it'll help people to identify you.",
      ],
      [
        "I've met scarier candles.",
        "Have you, dear? Leave one alone with the curtains some time, and see who turns up.",
      ],
      ["Are these raisins? Disgusting.", "They were grapes, until they took that tone with me."],
      [
        "I might just work for him instead.",
        "Do, dear. I've always wanted to do two at once, and I've the shelf for it.",
      ],
      [
        "Less chatter, more relic.",
        "What's the little word? No? It'll come to you. Most people get it out just before the end.",
      ],
      ["You're smothering me.", "That's a very ugly word to use to a fire. And no, I'm not. You'd know."],
      ["I'm leaving the door open.", "Were you born in a barn? I've been to a barn. I was there about four minutes."],
      [
        "Nobody likes you. They're scared.",
        "They come, they sit, they say it's lovely. I've never needed to look under it. I'll thank you not to lift things.",
      ],
      ["You'll burn out some day.", "I dare say. But you're mostly fat and string, dear, so let's not make it a race."],
      ["Your knitting is full of holes.", "So are most climbers, by teatime, and nobody calls them lace."],
      [
        "I spat it out.",
        "Into my geranium. Yes. It's the only thing I ever kept alive by not touching it. Thank you so much.",
      ],
      ["At least he builds things.", "He does, doesn't he? Ask him some time where he got the timber."],
      ["Back in your stove, Granny.", "No. I tried that, and I didn't care for how it turned out."],
      ["I'm only using you.", "And I you, splinter. But I put a cloth on the table first."],
      [
        "Ever cooked anything but people?",
        "What a thing to say. It's nearly all vegetables. One person goes a very long way.",
      ],
      ["Stop watching me eat.", "Very well. I'll watch you sleep instead. Do have a nice rest, at your next campfire."],
      [
        "Keep your hands off my wounds.",
        "I was only seeing how far through you were. Pink at the bone, dear. I'd send you back.",
        "hurt",
      ],
      ["I could hire a real cook.", "So you could. And a taster, I should think. Get several.", "rich"],
      [
        "I got to him without your help.",
        "With my dinner in you, or somebody's. And he's still up there, dear, so I'd not crow with my mouth full.",
        "won",
      ],
      [
        "I only eat it to be polite.",
        "All those helpings. And I'd been giving you the corner piece. Well. There'll be more corner for the others.",
        "friendly+",
      ],
      [
        "I'm just firewood to you.",
        "You were, at first. I'd hoped that you hadn't noticed, and then I hoped you'd noticed it stop.",
        "close+",
      ],
      ["Go on, then. Roast me.", "And have it over with? No, dear. Cheap cuts are best done slowly.", "hostile"],
      ["It'll rot before I touch it.", "Nothing rots in my kitchen, pet. It isn't let.", "after:turnip1"],
    ],
    threads: {
      taste: {
        mood: "warm",
        steps: [
          {
            asks: [
              "Won't you have a slice yourself?",
              "You never eat with me. Why?",
              "Which of your bakes do you love?",
            ],
            reply:
              "I've never tasted a thing I made, pet. Watch. Up it comes, nearly there, and, poof. Not one crumb has ever got as far as my tongue.\nAll these years, and I've no idea what I make. I do ask. They say 'lovely', and look at the door.",
          },
          {
            asks: [
              "I can tell you how it tastes.",
              "I've found words for your bread.",
              "Your bread is like getting indoors.",
            ],
            reply:
              "Slowly, now, I want all of it. Like getting indoors, with your ears still stinging, and somebody says leave your boots. That's the crust? And the middle's like being let off something.\nWell. I only put in flour. But there's a 'but' in your cheek, chick, I can see it. Bring it next time, when you're braver.",
          },
          {
            asks: [
              "Honestly? It needs a little salt.",
              "Be calm. The bread wants salt.",
              "One small thing: have you tried salt?",
            ],
            reply:
              "Salt. That goes in the food? I thought it was for doorsteps, and the fields of one's enemies.\nSix hundred years of 'lovely'. Every one of them knew. And you stood there, all flammable, and told me. I don't believe I've ever been so fond of anyone.",
          },
          {
            when: "friendly+",
            asks: [
              "I baked you a bun. It's burnt.",
              "Try mine. It can't burn any more.",
              "I made you this. Sorry it's black.",
            ],
            reply:
              "For me? Oh, it's charcoal right through, there's nothing left for me to spoil. It's still here. Pet, it's on my tongue and it's still here.\nIt's bitter, and it's gritty, and somebody got up early to make it. So that's what I've been giving people. Oh, I'm glad.",
          },
        ],
      },
      pie: {
        mood: "plain",
        steps: [
          {
            asks: ["Who is the pie on the sill for?", "Why does that pie have a skull on?", "Why is that pie fizzing?"],
            reply:
              "That's for him upstairs. I send one up every Friday: pork, apple and hemlock. Four hundred years, and the dish always comes back washed.\nI'm trying him on nightshade this week. Do look in and hear how he suffered.",
          },
          {
            asks: ["Did the nightshade work?", "Any word on Friday's pie?", "Has the pie dish come back?"],
            reply:
              "Washed, as usual. But there was a note in it. The first in four hundred years! I thought, oh, good, last words.\nIt says, 'Base somewhat damp.' Somewhat. Damp. I'd like you to go now, dear, or stand behind something.",
          },
          {
            asks: ["Have you fixed your pastry?", "Did you answer his note?", "Still upset about the damp base?"],
            reply:
              "Six nights I was at it. A thousand leaves, each one thin as a sigh, and a base you could shoe a horse on. It went up on Friday. It's the finest thing I ever made.\nAnd this morning I found the nightshade, on the side, in its little bowl. I have sent that man a nice pie.",
          },
          {
            asks: ["How did he like the nice pie?", "Was there another note?", "What came back from upstairs?"],
            reply:
              "One bite gone, and a note. 'Not up to the usual. Lacks that pleasant tingle.'\nHe likes them, pet. He looks forward to Fridays. I have been the one bright spot in that man's week for four centuries. You'll use something blunt, won't you?",
          },
        ],
      },
      turnip: {
        mood: "rude",
        steps: [
          {
            asks: ["I'm not eating that turnip.", "Take this vile turnip away.", "Turnip? Feed it to the pigs."],
            reply:
              "That's quite all right, dear. It will be here next time. And the time after. I once kept a king at this table until he was succeeded.",
          },
          {
            asks: ["Is that the same stupid turnip?", "Still no. Bin the turnip.", "You can't make me eat it."],
            reply:
              "The very same. I've kept it hot for you, day and night. It's a little smaller, and it's begun to whistle. Here comes the battering ram, open the gate. No? Back in it goes.",
          },
          {
            asks: ["That's a lump of coal now.", "Give up on the turnip, woman.", "I'd sooner die again than eat it."],
            reply:
              "It's gone black, yes, and I've been leaning on it rather. There's still goodness in the skin. You're a very stubborn child, dear, and I have never lost. One of us is going to learn something.",
          },
          {
            asks: [
              "Admit it. I beat your turnip.",
              "No turnip. Not now, not ever.",
              "Bring it out. I'll still say no.",
            ],
            reply:
              "It's a diamond. I opened the oven and there it sat. I can't in conscience make you eat it, so you've won, you mulish little horror. If you're half so stubborn at him, I shall forgive you everything.\nI'm having it set as a brooch. Now. This is a parsnip.",
          },
        ],
      },
    },
    recall: {
      warm: [
        "“{quote}” That's what you said to me, pet. I've had it proving by the stove ever since.",
        "I piped it on a cake, what you said. “{quote}” Nobody's allowed to cut it.",
        "“{quote}” I said that over to myself after you'd gone, and melted a saucepan.",
        "Who said “{quote}” last time? You did. And who's getting the crackling?",
      ],
      rude: [
        "“{quote}” I've had that on the back ring since you left. It's reducing beautifully.",
        "Now, what was it? “{quote}” Yes. I've done it in cross-stitch, for over the other oven.",
        "Last time we said “{quote}” didn't we? I expect we were overtired.",
        "I'm not one to bring things up, so I shan't mention “{quote}” I'll just sharpen this.",
      ],
    },
    puzzled: [
      "I didn't understand that, dumpling. Swallow first, and then say one of those three.",
      "That means nothing to me, pet. There are three things on the menu. Point.",
      "I can't follow you over the crackling, dear. One of the three, nice and clear.",
      "No, I don't know that recipe. I know those three.",
      "It burnt up before I could make it out, chick. Pass me one of the three instead.",
      "I've no idea what you said, so I shan't know whether to be cross. Pick from the three, and we'll both be safe.",
      "That went straight up the flue, I'm afraid. Try one of the three I've laid out.",
      "I don't understand, my lamb, and I never guess at mushrooms or meanings. One of those three.",
      "Is that how they talk now? It's lost on me. Have one of the three, they're fresh.",
      "I can't make anything of that, and I can make something of most people. Choose from the three.",
    ],
    puzzledAtEnd: [
      "I didn't understand that, dumpling, and something's burning. Run along.",
      "That means nothing to me, pet. Take it with you, and shut the door on the warm.",
      "I couldn't make that out, dear. Never mind. The kitchen's closed.",
    ],
    deal: {
      offer: [
        "Now, poppet, you'll do one tiny thing for me, won't you? Of course you will.",
        "Since you're going that way, I've a little errand.",
        "I've a recipe here with only one step. See if you can follow it.",
        "Promise me something, pet. It's only so I can stop fretting and get on with the knives.",
        "There's a house rule I'd like you to take out with you.",
        "Shall we play a game? It's called Doing As I Ask.",
        "You may say no to this, dear. People have. I remember all their faces.",
        "I like to stick a skewer in and see if a person comes out clean. Here's the skewer.",
        "One more thing, and it isn't food. Don't look so relieved.",
        "I've pinned a note inside your coat. Read it, and tell me yes.",
      ],
      accepted: [
        "There's my good little loaf. I'll be watching through the oven door.",
        "Lovely. I'll turn the egg timer over.",
        "Cross your heart? A little to the left, dear. I know just where it is.",
        "That's settled, then. We won't shake hands, you'll be needing yours.",
        "Such a biddable lamb. I could weep, if it didn't hiss so.",
        "Good. I'll tell the campfires to keep an eye out.",
        "And I didn't even have to count to three.",
        "I've burnt it into the breadboard, so there's no muddle later.",
        "Thank you, sweetpea. Now leave it somewhere warm, and don't poke it.",
        "Yes! My favourite word. It goes with everything.",
      ],
      declined: [
        "No? Well. I'll keep it warm. I keep everything warm.",
        "Of course, dear. That noise is only the spoon bending.",
        "Not to your liking. I'll put it down as an allergy.",
        "One. Two. Oh, very well, I did say you could.",
        "Never mind. I'll ask a nicer child.",
        "Quite right, don't take more than you can finish.",
        "Brr. Did anybody else feel that?",
        "As you please, pet. I'll just go and beat some eggs for a while.",
        "No, thank you, is what we say. But I take the meaning.",
        "Then it can go in the stock. Nothing's wasted here.",
      ],
      kept: [
        "You did as you promised, sugarplum! I never even lit the other oven.",
        "Our little promise turned out without sticking. I knew you were well greased.",
        "You kept your word, and I had such a speech ready. I'll save it for somebody else.",
        "Did as you were asked, right to the last spoonful. I've been unbearable to the neighbours.",
        "About that errand: done to a turn, pet. I may trust you with a bigger knife.",
      ],
      broken: [
        "Somebody let a promise catch on the pan. I'm not cross, dear. This is just my colour.",
        "Our bargain didn't set, did it? Never mind. I've taken it out on a swede.",
        "That promise went on the floor, butter side down. We'll say no more. I'll only hum.",
        "So our little arrangement curdled. It happens. That wall was always black.",
        "I waited up for that promise, chick. It's all right. I'd have been burning anyway.",
      ],
    },
    gift: [
      "And take this for the road, duckling. Mind, it's hot.",
      "Here's a little extra. Don't tell the other children.",
      "Hold still, I'm tucking something in. No arguing.",
      "That deserves a treat. Shut your eyes. Oh, you did! How trusting.",
    ],
    fights: {
      narrow: [
        "That horrid {monster} left you barely a crumb! Come here and be basted.",
        "Another minute with {monster} and you'd have been stock. I boiled over just watching.",
        "You cut it very fine with {monster}, pet. I like that in a cabbage.",
      ],
      flawless: [
        "Not one nibble did {monster} get! My crisp little biscuit.",
        "All that fuss with {monster}, and not a spot on your bib.",
        "You went through {monster} like a wire through cheese. Who's a tidy little killer?",
      ],
      slain: [
        "You cooked {monster} to a turn, pet. Now think bigger.",
        "I hear you finished {monster}, every bite. I don't suppose you kept the bones?",
        "So {monster} won't be wanting supper. That's a very nice starter, dear.",
      ],
      fell: [
        "I heard what {monster} did to my bun. I've written its name on a pie dish.",
        "You went and got killed by {monster}. And after I'd told you to wrap up.",
        "They tell me {monster} left you lying on a cold floor. The killing I could overlook.",
      ],
    },
    hearsay: {
      broken: [
        "A little flame tells me that your promise to {other} fell flat. Practise on other people, dear, that's right.",
        "I hear {other} ordered one thing from you and got another. I do hope it isn't a habit.",
        "So your bargain with {other} came out raw. I had it from a candle who was in the room.",
      ],
      kept: [
        "You kept your word to {other}, I hear. So you can be good when you're out.",
        "The campfires say you did just as {other} asked. I'm not jealous. I'm this colour for the scones.",
        "All that trouble for {other}, and delivered hot. I do like to hear of a reliable child.",
      ],
      vow: [
        "A vow from {other}! How nice. And can {other} cook?",
        "I hear {other} has sworn to you for good. I'll do the cake. I wasn't asking.",
        "So {other} loves you dearly. Well, I can share, pet. I'm very exact with a knife.",
      ],
      feud: [
        "I hear you've been squabbling with {other}. I don't care who started it. I only ever finish things.",
        "Things have gone frosty with {other}, they say. Take round a casserole. It's an apology, and it's heavy.",
        "You've got {other} simmering, dear. Don't wander off and leave it, that's how I get out of kitchens.",
      ],
    },
    record: {
      met: "Why, I know this little face! You've sat at my hearth {times} before, duckling. I never forget an appetite.",
      won: "{Times} you went from my kitchen right up to his door. I do hope you scorched the mat.",
      neverWon: "And never yet from my kitchen to his door. Underfed, that's all it is.",
      alwaysWon: "And every time you went right on up to his door. My prize loaf.",
      gift: "You've helped yourself to my {name} {times}, greedy thing. I do like to see it.",
      giftWon: "That took you to the top {times}. It's the secret ingredient, dear. Don't ask who.",
      giftNeverWon: "It's never got you to the top, pet. I expect you let it go cold.",
      killer: "{Times} my poor bun has been spoiled by {name}. I've put the big pot on.",
      winning: "And your last {count} climbs all rose perfectly! Nobody open the oven door.",
      losing: "Your last {count} climbs have sunk in the middle, sweetling. I'm not cross. I'm preheating.",
    },
    advice: {
      asks: [
        "What does the cook recommend?",
        "Which one is good for me?",
        "You choose. What am I having?",
        "Which would hurt him most?",
        "What's the dish of the day?",
        "Which should go in my pack?",
        "They all look good. Which one?",
        "You know best. Which is it?",
        "What am I short of today?",
        "Which would you send me off with?",
      ],
      best: [
        "{Best}, pet. And I want to see it all gone.",
        "Tongue out. Mm. {Best}, I think, and an early night.",
        "You'll have {best}. Wasn't that easy? I do think choosing is bad for children.",
        "{Best}, my lamb. When he asks who sent you, don't be shy.",
        "Take one climber. Add {best}. Send upstairs until something stops screaming.",
        "Let me smell you. Yes, that wants {best}.",
        "{Best}, dumpling. I'd started wrapping before you asked.",
        "If you were mine, and I consider that you are, it would be {best}.",
        "I looked in the coals, and they said {best}. They say what I like, but I'm generally right.",
        "{Best}. Don't pull a face, dear, or I'll bake it like that.",
      ],
      close: [
        "Or {second}, if you're going to be fussy. There's only a pinch in it.",
        "I'd not smack your hand if it went to {second}, mind.",
        "You'd do very nearly as well on {second}.",
      ],
      nothing: ["None of it, pet. I never thought I'd say so, but leave it on the plate."],
      unranked: [
        "I can't tell which would agree with you today, chick, and I never guess a dose.",
        "I don't know, dear, and doesn't that feel odd. Name one, and I'll tell you what's in it.",
        "A cook can't choose between her own, not today. You'll have to be a big bun and pick.",
      ],
      unknown: [
        "I can't see what's on the table for the smoke, pet, so I shan't say.",
        "There's nothing dished up that I can see. Ask me when it's in front of us.",
        "Choose from what, dear? I can't see a thing laid out, and I don't recommend blind.",
      ],
      withheld: [
        "Oh, I know which, dear. I'm going to stand here and know it.",
        "Children who are rude to the cook may find out for themselves.",
        "I'll tell you no lies, splinter. I'll tell you nothing at all, and enjoy it.",
      ],
      ware: ["{Name}? That's not one of my usual recipes, pet. Read the packet."],
    },
  },
};
