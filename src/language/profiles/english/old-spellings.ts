import { headsOf, wordsOf } from '../word-lists';

/** Words that early printers ended in -e, often after a doubled letter, and whose old spelling is no modern word. */
const WITH_FINAL_E = `again air aid answer appear arm ask back bear beam been being behind between black bliss bless book bosom
  brain break burn camp captain certain cheer child clean clear conceal confess confirm cross crown custom dark deal dear deed
  deep disdain down drawn dream drink drunk ear earl eat entertain express fail fain fair far fear feed feel feet fellow find
  firm fool foot form foul four freedom gain glass gold grief grow grown hair half harm hear heat heir help herself himself
  hold hour indeed itself keep kind kingdom kiss know known law learn look lord loss maid maintain mark mean meat meet mind
  mischief moon myself near need now old own pain pair perform plain poor possess proof queen quick read remain return room
  ruin run scorn seat seek seem seen self sick sign sin slain sleep son soon soul speak star steal storm such success sun swear
  sweet sworn talk tear thank think thyself tomb took town train turn vain villain vow wait walk war warm weak wear weep
  which wind won word work would should could year yourself`;

/** Those that doubled their final l. */
const WITH_DOUBLE_L =
  'cruel equal eternal evil fatal general immortal mortal natural quarrel royal several special until withal';

/** Those that ended in -ie. */
const WITH_IE = `any beauty body city company country duty envy every fly fury glory happy heavy holy lady liberty majesty many
  marry mercy mighty pity ready satisfy very worthy`;

const OTHERS = `he hee, he's hee's, she shee, she's shee's, me mee, ye yee, go goe, do doo, so soe, no noe, lo loe, again agen,
  against agaynst, only onely, will wil, shall shal, well wel, tell tel, still stil, here heere, there ther,
  there's theres ther's, that's thats, what's whats, where wher, their theyr, being beeing, coming comming, upon uppon,
  dear deere, near neere, year yeere, years yeeres, clear cleere, mere meere, fair fayre, air ayre, eye eie, eyes eies,
  days daies dayes, ways waies wayes, boys boyes, joys joyes, always alwaies alwayes, says saies sayes,
  said sayd saide sayde, lie lye, lies lyes, fly flye, blood bloud, breast brest, believe beleeve, yield yeeld,
  piece peece, sense sence, prove proove, move moove, soldier souldier, soldiers souldiers, sovereign soveraigne,
  shepherd shepheard, widow widdow, little litle, easy easie, money mony, pity pitty pittie, city citty cittie,
  country countrey, truly truely, friend freind, devil divell devill divel, virtue vertue, virtues vertues,
  virtuous vertuous, music musicke musick musique, cousin cosen, master maister, mistress mistris mistresse,
  murder murther, poison poyson, persuade perswade, command commaund, prithee prethee, less lesse, unless unlesse,
  else els, whom whome, i'll ile i'le i'l, we'll weele wee'l, you'll youle you'l, over o'er o're, ever e'er e're,
  never ne'er ne're, even ev'n e'en, heaven heav'n, heavens heav'ns, heavenly heav'nly, given giv'n, every ev'ry,
  power pow'r, powers pow'rs, flower flow'r, flowers flow'rs, taken ta'en, fallen fall'n falne, the th, through thro,
  though tho, show shew, showed shewed, shown shewn, shows shews shewes`;

/** With the letter doubled where the vowel is short and single: sinne, starre. */
const withFinalE = (word: string) => (/(?<![aeiou])[aeiou][nr]$/.test(word) ? `${word}${word.at(-1)}e` : `${word}e`);

/** From an old spelling, once u, v, i and j are put right, to the modern one. Doe, bee and wee are words, and stay. */
export const MODERN_SPELLINGS = new Map([
  ...wordsOf(WITH_FINAL_E).flatMap((word): [string, string][] => [
    [withFinalE(word), word],
    ...(/(?:s|ch|f)$/.test(word) ? [] : [[`${withFinalE(word)}s`, `${word}s`] as [string, string]]),
  ]),
  ...wordsOf(WITH_DOUBLE_L).map((word): [string, string] => [`${word}l`, word]),
  ...wordsOf(WITH_IE).map((word): [string, string] => [`${word.slice(0, -1)}ie`, word]),
  ...headsOf(OTHERS),
]);
