import { headsOf, withoutAccents } from '../word-lists';

/** Old spellings of common words, after u, v, i and j are put right. None is a modern word: doe and bee are left. */
const MODERN = headsOf(`he hee, she shee, me mee, ye yee, go goe, so soe, no noe, been beene, seen seene,
  self selfe, myself myselfe, himself himselfe, herself herselfe, itself itselfe, yourself yourselfe, thyself thyselfe,
  own owne, down downe, again againe agen, against agaynst, only onely, it itt, will wil, shall shal, well wel, tell tel,
  still stil, until untill, here heere, there ther, where wher, their theyr,
  such suche, which whiche, would woulde, should shoulde, could coulde,
  think thinke, speak speake, hear heare, fear feare, bear beare, dear deare deere, near neare neere, year yeare yeere,
  look looke, took tooke, book booke, keep keepe, sleep sleepe, poor poore, soon soone, fool foole, soul soule,
  fair faire fayre, air aire ayre, mind minde, find finde, kind kinde, child childe, old olde, gold golde, lord lorde,
  queen queene, son sonne, sun sunne, sin sinne, war warre, star starre, far farre, run runne, back backe, black blacke,
  talk talke, work worke, thank thanke, drink drinke, ask aske, seek seeke, help helpe, mean meane, means meanes,
  turn turne, return returne, known knowne, crown crowne, town towne, arms armes, tears teares, ears eares, eyes eies,
  days daies dayes, ways waies wayes, always alwaies alwayes, says saies sayes, said sayd saide sayde, blood bloud,
  lady ladie, body bodie, very verie, every everie, any anie, many manie, money mony, marry marrie,
  happy happie, pity pitty pittie, city citty citie cittie, country countrey countrie, beauty beautie, duty dutie,
  majesty majestie, mercy mercie, glory glorie, truly truely, friend freind, devil divell devill divel, evil evill,
  virtue vertue, virtuous vertuous, music musicke musick musique, cousin cosen, master maister, mistress mistris mistresse,
  less lesse, unless unlesse, else els, indeed indeede, need neede, whom whome, i'll ile,
  over o'er, ever e'er, never ne'er, even ev'n e'en, heaven heav'n, heavens heav'ns, heavenly heav'nly, given giv'n,
  every ev'ry, power pow'r, powers pow'rs, flower flow'r, flowers flow'rs, taken ta'en, fallen fall'n, the th,
  through thro, though tho, show shew, showed shewed, shown shewn, shows shews`);

const MAY_BE_OLD = /[aeioulrdnbm]u[aeioy]|^v[^aeiouy]|vv|i[aeou]|'|esse$|full$/;

const V_FOR_U = /^v(?=n[a-z]{2}|p(?:on|p|r|h|b|w|s[a-z]|$)|s(?:e|u|in|h|'d|$)|tt|tm|rg|rn|rc|lc|lti|ly|gl|mb|mp)/;
const U_FOR_V =
  /(?<=[aeio]|[aeu]r|[eio]l|^[chs]al|^(?:un)?(?:ad|in|con|en|ob|sub|circum|an|can))u(?=[aeioy]|'[dns])|(?<=^(?:un|pro|re)?iu)u(?=e)/g;
const TRUE_U =
  /queu|^lou[ai]s|ouett|^denoue|eau(?:ed|ing|i)|^[bs]auer|^rouen|^oui|^goua|^inuit|^siou|ouard|^perua|^valu|^dilue|^prelu|^mau[ia]$/;
const I_FOR_J =
  /(?:^|(?<=^(?:un|en|in|re|ad|ab|ob|sub|con|pro|per|pre|de|dis|mis)))i(?=ect|oy|oi[nc]|u[a-z]{2}|ourn)|^i(?=a[cdkmnprsvwy][a-z]|e[aenrstwz]|o[bcehklrsv][a-z]|ob$|ollo)|(?<=^ma)i(?=est|or)/;
const TRUE_I = /^(?:iamb|iant|iapet|iocast|iol[ae]|ioni|perius|denius)/;

/** `'d` after these is would or had; elsewhere it is -ed. */
const BEFORE_WOULD = /^(?:i|you|he|she|it|we|they|who|that|there|what|where|how|why|thou|ye)'d$/;

function modernised(word: string): string {
  word = word.replaceAll('vv', (pair, at: number) =>
    /^(?:savv|revv|navv|divv|skivv|civv)/.test(word) && at ? pair : 'w',
  );
  word = word.replace(V_FOR_U, 'u');
  if (!TRUE_U.test(word)) word = word.replace(U_FOR_V, 'v');
  if (!TRUE_I.test(word)) word = word.replace(I_FOR_J, 'j');
  if (word.endsWith("'d") && !BEFORE_WOULD.test(word))
    return word.replace(/e?'d$/, 'ed').replace(/(?<![aeiou])yed$/, 'ied');
  return word.replace(/(?<=...[nl]ess)e$|(?<=...ful)l$/, '');
}

export function foldEnglish(spelling: string): string {
  let word = spelling.toLowerCase();
  if (/[^ -~]/.test(word) && /^[\p{sc=Latin}\p{M}']+$/u.test(word)) {
    word = withoutAccents(word).replaceAll('æ', 'ae').replaceAll('œ', 'oe');
  }
  if (MAY_BE_OLD.test(word)) word = modernised(word);
  return MODERN.get(word) ?? word;
}
