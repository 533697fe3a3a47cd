import { stemmer } from 'stemmer';
import { headsOf } from '../word-lists';

/** Forms that are as often another word (rose, left, bore, ground, wound, lay, bound, lit) are left out. */
const IRREGULAR = headsOf(`be am is are was were been being wast wert, have has had having hath hast hadst,
  do does did done doing doth dost didst doeth doest, say says said saith sayest saidst, shall shalt, will wilt,
  can canst, may mayest mayst, would wouldst wouldest, should shouldst shouldest, could couldst couldest,
  go goes went gone goeth goest wentest, see saw seen seeth seest sawest, flee fled fleeth, die died dies dieth dying,
  lie lies lied lieth lying lain, tie ties tied tying, eye eyes eyed, use used uses using useth,
  arise arose arisen, awake awoke, bear bare borne, beat beaten, become became, befall befell befallen,
  beget begat begot begotten, begin began begun, behold beheld, bend bent, beseech besought, bid bade bidden, bite bitten,
  bleed bled, blow blew blown, break broke brake broken, breed bred, bring brought, build built builded, burn burnt,
  buy bought, catch caught, choose chose chosen, cling clung, clothe clad, come came camest, creep crept, deal dealt, dig dug,
  draw drew drawn, dream dreamt, drink drank drunk, drive drove drave driven, dwell dwelt, eat ate eaten, fall fell fallen,
  feed fed, feel felt, fight fought, find found, fling flung, fly flew flown, forbid forbade forbidden,
  forget forgot forgat forgotten, forgive forgave forgiven, forsake forsook forsaken, freeze froze frozen, get got gat gotten,
  give gave given gavest, grow grew grown, hang hung, hear heard, hide hid hidden, hold held holden, keep kept, kneel knelt,
  know knew known knewest, lead led, leap leapt, learn learnt, lend lent, lose lost, make made madest, mean meant, meet met,
  overcome overcame, overthrow overthrew overthrown, pay paid, ride rode ridden, ring rang rung, rise risen, run ran,
  seek sought, sell sold, send sent, shake shook shaken, shine shone, shoot shot, show shown sheweth shewing, shrink shrank shrunk,
  sing sang sung, sink sank sunk, sit sat sate, slay slew slain, sleep slept, smite smote smitten, sow sown,
  speak spoke spake spoken, spend spent, spring sprang sprung, stand stood, steal stole stolen, sting stung,
  strike struck stricken, strive strove striven, swear swore sware sworn, sweep swept, swim swam, take took taken,
  teach taught, tear tore torn, tell told, think thought thoughts, throw threw thrown, tread trod trodden,
  understand understood, wake woke, wear wore worn, weave wove woven, weep wept, win won, withdraw withdrew withdrawn,
  write wrote written, bless blest, curse curst, lay laid,
  man men, woman women, child children, brother brethren, foot feet, tooth teeth, ox oxen, mouse mice, goose geese,
  wife wives, knife knives, wolf wolves, thief thieves, loaf loaves, calf calves, sheaf sheaves, half halves, self selves,
  gentleman gentlemen, fisherman fishermen, horseman horsemen, husbandman husbandmen,
  thou thee, thy thine, you ye`);

/** Words that Porter's rules would merge with an unrelated one. */
const KEPT = /^(news|evening|witness|business|university|wicked|earring|herring|his|this)(?:e?s)?$/;

const NO_ENDING =
  /(?:^(?:b|ch|cr|gu|j|l|n|p|qu|r|t|v|w|wr|z|pri|di[gv]|inc|inf|inv|mol|det|att|arr|unr|beh|am)|[^ie]for|^for|hon|harv|inter|[eon]qu|temp|manif|mod|earn|sugg|prot|cont|cong|[hst]w)est$|beth$|^.{0,2}eth$|^(?:.')?est$|pleth$/;

/** -eth and -est become -ed, which Porter's rules undo in the same way: loveth, loved, love; sitteth, sitted, sit. */
function withModernEnding(word: string): string {
  if (word.endsWith("'st")) return `${word.slice(0, -3)}ed`;
  if ((word.endsWith('eth') || word.endsWith('est')) && !NO_ENDING.test(word)) return `${word.slice(0, -3)}ed`;
  // The old final e after a doubled letter: sinne, starres, gladde.
  return word.replace(/(?<=[aeiou])([bdgmnpr])\1es?$/, '$1').replace(/(?<=...)our(?=s?$|ed$|ing$|able$)/, 'or');
}

/** Broughtest, spakest. */
function irregularPast(word: string): string | undefined {
  if (word.length < 7 || !word.endsWith('est')) return undefined;
  return IRREGULAR.get(word.slice(0, -3)) ?? IRREGULAR.get(word.slice(0, -2));
}

export function stemEnglish(form: string): string {
  const word = form.endsWith("'s") ? form.slice(0, -2) : form;
  const kept = KEPT.exec(word)?.[1];
  if (kept) return kept;
  const stem = stemmer(withModernEnding(IRREGULAR.get(word) ?? irregularPast(word) ?? word));
  // Porter leaves cry and cri(ed) apart; honoureth has only now lost its ending.
  return stem.replace(/(?<=.[^aeiou])y$/, 'i').replace(/(?<=...)our$/, 'or');
}
