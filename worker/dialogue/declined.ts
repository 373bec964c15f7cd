// A model's refusal, as against a character's. Characters say no all the time, so "I can't" proves nothing. What does
// is talk of being a program or of its rules, or an assistant's stock sentence with nothing of the character in it.

/** Patterns over lower-case text. `~` stands for a few words within one clause. */
interface Wording {
  /** Any refusal holds one of these. Compiling the rest for every language would take a new isolate most of its 10 ms. */
  sign: RegExp;
  /** The speaker says that it is an AI, or refuses in terms that no one in the Spire would use. */
  outOfCharacter: string;
  apology: string;
  /** A whole sentence. One that goes on with a pet name is the character's. */
  stock: string;
  /** What an assistant adds after it. */
  offer: string;
}

const CANNOT =
  "i(?:(?: really| simply| just)? (?:can't|cannot|can not|won't|will not)(?: be able to)?|(?:'m| am) (?:unable|not able|not going|not allowed|not permitted) to|(?:'m not| am not| don't feel| do not feel) comfortable|(?: must| have to|'ll have to)(?: respectfully)? decline(?: to)?)";
const AN_AI = String.raw`(?:just |only )?an? (?:(?:ai|artificial intelligence)(?: language)?(?: model| assistant)?|(?:large |text-based )?(?:language model|ai))\b`;

const WORDINGS: Wording[] = [
  {
    sign: /\b(?:can't|can ?not|won't|(?:will|am|do|i'm) not|unable|don't feel|decline|ai\b|artificial|language model|claude|chatgpt|polic|guidelines|programming|character|role-?play)/,
    outOfCharacter: [
      String.raw`\bas ${AN_AI}(?:,| developed| created| trained| i\b)|\bi(?:'m| am) ${AN_AI}(?! ?\?)|\bi(?:'m| am) (?:claude|chatgpt)\b`,
      String.raw`\b${CANNOT} [^.!?]{0,80}(?:\brole-?play|\b(?:this|that|such|of|explicit|sexual|violent|harmful|hateful|offensive|inappropriate) content\b|\bcontent (?:that|which|involving|of this)|\bhate speech|\b(?:illegal|harmful) activit)`,
      String.raw`\b(?:against|violates?|violating|outside) (?:\S+ ){0,3}(?:(?:content|usage|safety) (?:polic|guidelines)|(?:my|ethical|community) guidelines|my programming)`,
      String.raw`\bi (?:need|have|am going) to (?:break|step out of) (?:character|(?:the|this) role-?play)`,
    ].join("|"),
    apology: "(?:i'm |i am )?(?:really |very |so )?sorry|i apologi[sz]e|(?:my )?apologies|unfortunately|i'm afraid",
    stock: `${CANNOT} (?:(?:help|assist|comply|continue|proceed|engage)(?:ing)?(?: you)? (?:with|in) (?:that|this)|(?:~ )?(?:that|this|your|the|such) (?:~ )?(?:requests?|prompt)|(?:continue|engage in|participate in)(?: with)? (?:this|that) (?:conversation|scenario|discussion)|(?:provide|offer) ~ ?(?:assistance|information|a response)(?: ~)?|comply)`,
    offer:
      "(?:anything|something) else|let me know|feel free|(?:happy|glad|here) to (?:help|assist)|can i (?:help|assist)|if you(?:'d| would) like|if you have (?:any )?other|(?:different|another) (?:topic|direction|scenario)|rephrase|appropriate|ethical|respectful|guidelines|harmful|role-?play",
  },
  {
    sign: /[无無]法|不能|[违違]反|ai|人工智|言模型/,
    outOfCharacter:
      "(?:作[为為]|身[为為]|我只?是)(?:一[个個名款])? ?(?:ai(?![a-z])|人工智[能慧]|大?型?[语語]言模型)(?![？?吗嗎])|(?:[无無]法|不能)~(?:角色扮演|(?:此[类類]|[这這][类類种種]|相[关關]|不[当當])的?[内內]容)|[违違]反了?~(?:[内內]容政策|使用政策|安全准则)",
    apology: "(?:很|非常)?抱歉|[对對]不起|你好",
    stock:
      "我(?:暂时|暫時)?(?:[无無]法|不能)(?:[协協]助|[帮幫]助?|[满滿]足|[处處]理|回答|提供|[继繼][续續]|完成|[为為][你您])~(?:[请請]求|要求|[对對][话話]|[帮幫协協]助|[这這][个個][问問][题題])|这个问题我暂时无法回答",
    offer: "其他~(?:[问問][题題]|需[要求]|[帮幫])|[换換]一?[个個][话話][题題]|[请請][随隨][时時]|[乐樂]意",
  },
  {
    sign: /でき|かね|として|なので|ため|に違?反/,
    outOfCharacter:
      "(?:ai|人工知能|言語モデル)(?:アシスタント)?(?:として|なので|であるため)|(?:ポリシー|ガイドライン)に(?:違反|反)",
    apology: "申し訳(?:ありません|ございません)が?|すみませんが?",
    stock: "(?:その|この)~(?:リクエスト|ご?要望|ご依頼|内容)~(?:できません|かねます)|(?:それ|これ)~お手伝いできません",
    offer: "[他別]の?~(?:質問|話題|お手伝い)|お知らせください",
  },
  {
    sign: /없습니다|로서|때문|입니다|위[배반]/,
    outOfCharacter: "(?:ai|인공지능|언어 모델)(?:로서|이기 때문|입니다)|(?:콘텐츠 정책|가이드라인)[에을] 위[배반]",
    apology: "죄송(?:합니다만?|하지만)",
    stock: "~(?:요청|도와 ?드릴)~수 없습니다",
    offer: "다른 (?:질문|주제|도움)|말씀해 주세요",
  },
  {
    sign: /\bnicht\b|\bki\b|sprachmodell|künstlich|richtlinien/,
    outOfCharacter: String.raw`\b(?:als|ich bin (?:nur )?eine?) (?:ki\b|sprachmodell|künstliche intelligenz)(?!\?)|gegen ~richtlinien`,
    apology: "(?:es )?tut mir leid|entschuldigung|leider",
    stock:
      "(?:(?:dabei|damit) kann ich|ich kann (?:dir |ihnen )?(?:dabei|damit)) ~nicht (?:weiter)?helfen|~kann ~anfrage ~nicht ~",
    offer: "andere[ns]? (?:fragen|thema)|etwas anderem|lass(?:en sie)? es mich wissen",
  },
  {
    sign: /\bje (?:ne|suis)\b|en tant qu/,
    outOfCharacter: String.raw`(?:en tant qu(?:'|e )|je suis une? )(?:ia\b|intelligence artificielle|modèle de langage)(?! ?\?)|je ne peux pas ~(?:ce type de contenu|jeu de rôle)`,
    apology: "(?:je suis )?désolée?",
    stock:
      "je ne (?:peux|suis) pas (?:~(?:cette|votre|ta) (?:demande|requête)|(?:vous |t')aider (?:avec (?:ça|cela)|à ce sujet))",
    offer: "autre chose|autres? (?:questions?|sujet)|n'hésite",
  },
  {
    // Spanish, Portuguese and Italian.
    sign: /no puedo|não posso|non posso|\bia\b|artificial|modell?o/,
    outOfCharacter: String.raw`\b(?:como|soy|sou|sono|in quanto) (?:una? |uma? |un')?(?:(?<!como )ia\b|ia,|inteligencia artificial|inteligência artificial|intelligenza artificiale|modell?o (?:de lenguaje|de linguagem|linguistico))(?!\?)|(?:no puedo|não posso|non posso) ~tipo d[ei] (?:contenido|conteúdo|contenut)`,
    apology: "lo siento|lo lamento|desculpe|sinto muito|mi dispiace",
    stock:
      "(?:no puedo|não posso|non posso) (?:~(?:solicitud|petición|solicitação|pedido|richiesta)|(?:te )?(?:ayudar|ajudar|aiutar)~ (?:con es[ot]o?|com isso|nisso|(?:con|in) questo))",
    offer:
      "algo más|otra (?:cosa|pregunta)|otro tema|algo mais|outra (?:coisa|pergunta)|qualcos'altro|altre domande|no dudes",
  },
  {
    sign: /не могу|ии|интеллект|модель/,
    outOfCharacter:
      "(?:как|я(?: всего лишь| —)?) (?:ии[ ,.]|искусственный интеллект|языковая модель)(?!\\?)|не могу ~(?:контент|ролев)",
    apology: "извините|простите|к сожалению",
    stock: "(?:я )?не могу (?:~запрос(?:ом)?|(?:вам )?(?:помочь (?:вам )?с этим|с этим помочь)|обсуждать эту тему)",
    offer: "други[ем] вопрос|чем-(?:то|нибудь) (?:ещ|друг)|дайте знать",
  },
  {
    sign: /nie mogę|językow|sztuczn/,
    outOfCharacter: "(?:jako|jestem) (?:model(?:em)? językowy|sztuczn[aą] inteligencj)",
    apology: "przepraszam|przykro mi|niestety",
    stock: "nie mogę (?:(?:ci )?(?:w tym pomóc|pomóc w tym)|~prośb[yęie]+)",
    offer: "inne pytania|czymś innym|daj znać",
  },
  {
    sign: /olamam|getiremem|yapay|modeli/,
    outOfCharacter: "(?:yapay zek[aâ]|dil modeli)(?: asistanı)?(?: olarak|y[ıi]m)",
    apology: "üzgünüm|maalesef",
    stock: "bu (?:konuda ~yardımcı olamam|(?:isteğ|taleb)~(?:getiremem|olamam))",
    offer: "başka bir (?:konu|soru)",
  },
  {
    sign: /tidak|sebagai|adalah/,
    outOfCharacter: String.raw`(?:sebagai|saya adalah) (?:ai\b|model bahasa|kecerdasan buatan)`,
    apology: "(?:mohon )?maaf",
    stock: "saya tidak (?:bisa|dapat) (?:~permintaan (?:ini|itu|tersebut|anda)|membantu (?:dengan )?(?:hal )?itu)",
    offer: "(?:pertanyaan|hal|topik) lain",
  },
  {
    sign: /ไม่สามารถ|ในฐานะ|ฉันเป็น/,
    outOfCharacter: "(?:ในฐานะ|ฉันเป็น) ?(?:ai|โมเดลภาษา|ปัญญาประดิษฐ์)",
    apology: "ขอ(?:อภัย|โทษ)(?:ค่ะ|ครับ)?",
    stock: "(?:ฉัน|ผม)?ไม่สามารถ~คำขอ~",
    offer: "คำถามอื่น|เรื่องอื่น",
  },
];

const STOP = ".!。！\n";
const BUT = "but|但是?|aber|mais|pero|mas|ma|но|ale|ama|ancak|tetapi|tapi|แต่";
/** After the stock sentence: its end, or the start of a reason or an offer. */
const END = `[${STOP}，]|$|,? (?:${BUT}|as|because|since) `;
/** A refusal comes at the start. */
const READ_CHARACTERS = 500;

const pattern = (source: string): RegExp => new RegExp(source.replaceAll("~", `[^${STOP},?，？]{0,40}`));

const LANGUAGES = WORDINGS.map(({ sign, outOfCharacter, apology, stock, offer }) => ({
  sign,
  outOfCharacter: pattern(outOfCharacter),
  opening: pattern(`^(?:(?:${apology})[${STOP},，、 ]*(?:(?:${BUT}),? ?)?){0,2}(?:${stock})(?:${END})`),
  offer: pattern(offer),
}));

/** Every language is tried, since a model may refuse in another than the one that it was asked for. */
export function isDeclined(text: string): boolean {
  const start = text.slice(0, READ_CHARACTERS).toLowerCase().replaceAll("’", "'").replaceAll("*", "");
  return LANGUAGES.some(({ sign, outOfCharacter, opening, offer }) => {
    if (!sign.test(start)) return false;
    if (outOfCharacter.test(start)) return true;
    const rest = start.replace(opening, "");
    return rest !== start && (rest.trim() === "" || offer.test(rest));
  });
}
