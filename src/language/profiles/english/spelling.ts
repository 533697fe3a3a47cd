import { withoutAccents } from '../word-lists';
import { MODERN_SPELLINGS } from './old-spellings';

// Early printers wrote v at the start of a word and u within it, and i for j: vpon, loue, ioy.
const MAY_BE_OLD = /[aeioulrdnbm]u[aeioy]|^v[^aeiouy]|vv|i[aeou]|'|esse$|full$/;

const V_FOR_U = /^v(?=n[a-z]{2}|p(?:on|p|r|h|b|w|s[a-z]|$)|s(?:e|u|in|h|'d|$)|tt|tm|rg|rn|rc|lc|lti|ly|gl|mb|mp)/;
const U_FOR_V =
  /(?<=[aeio]|[aeu]r|[eio]l|^[chs]al|^(?:un)?(?:ad|in|con|en|ob|sub|circum|an|can))u(?=[aeioy]|'[dns])|(?<=^(?:un|pro|re)?iu)u(?=e)/g;
/** Names and borrowings. A word with v inside it is in modern spelling already. */
const TRUE_U =
  /.v|^(?:y|th)ou'|queu|^lou(?:[ai]s|ie)|ouett|^denoue|eau(?:ed|ing|i)|[bhmsz]auer|^rouen|(?<!pr)ou(?:[aoy](?!bl|l|ur)|i(?!ng))|^inuit|^perua|^valu|^dilue|^prelu|^euan$|[ft]euil|aruy|ui$/;
const I_FOR_J =
  /(?:^|(?<=^(?:un|en|in|re|ad|ab|ob|sub|con|pro|per|pre|de|dis|mis)))i(?=ect|oy|oi[nc]|u[a-z]{2}|ourn)|^i(?=a[cdkmnprsvwy][a-z]|e[aenrstwz]|o[bcehklrsv][a-z]|ob$|ollo)|(?<=^ma)i(?=est|or)/;
const TRUE_I = /^(?:iamb|ie[est]$|ieee|iant|iapet|iocast|iol[ae]|ioni|perius|denius)/;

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
  return word.replace(/(?<=...[nl]ess)(?<!^nobless|^jeuness)e$|(?<=...ful)l$/, '');
}

export function foldEnglish(spelling: string): string {
  let word = spelling.toLowerCase();
  if (/[^ -~]/.test(word) && /^[\p{sc=Latin}\p{M}']+$/u.test(word)) {
    word = withoutAccents(word).replaceAll('æ', 'ae').replaceAll('œ', 'oe');
  }
  if (MAY_BE_OLD.test(word)) word = modernised(word);
  return MODERN_SPELLINGS.get(word) ?? word;
}
