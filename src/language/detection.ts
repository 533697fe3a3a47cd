import { COMMON_WORDS } from './profiles/common-words';
import { MODERN_GREEK_WORDS } from './profiles/greek';
import { withoutAccents, wordsOf } from './profiles/word-lists';

export const UNDETERMINED = 'und';

const PIECES = 4;
const PIECE_LENGTH = 70;
/** A text of this many words with hardly a known one is in some other language; a shorter one gets the best guess. */
const ENOUGH_WORDS = 25;
const LEAST_EVIDENCE_A_WORD = 0.07;
const LEAST_KNOWN = 0.025;

const TAGS = Object.keys(COMMON_WORDS);
const NO_EVIDENCE = Array.from(new Float64Array(TAGS.length));
const [ENGLISH, LATIN] = [TAGS.indexOf('en'), TAGS.indexOf('la')];
const ROMANCE = ['fr', 'it', 'es', 'pt', 'ca'].map((tag) => TAGS.indexOf(tag));
const ENDING_IN_VOWELS = ['la', 'it', 'es', 'pt'].map((tag) => TAGS.indexOf(tag));

const languagesOfWord = new Map<string, number[]>();
TAGS.forEach((tag, language) => {
  for (const word of wordsOf(COMMON_WORDS[tag]))
    languagesOfWord.set(word, [...(languagesOfWord.get(word) ?? []), language]);
});

// A line of verse or a title may have no function word, so the shape of the other words counts too, for less.
const LOOKS_LATIN = /^[a-ik-vxæœāēīōūë]+(?:um|us|ae|[aeiu]m|it|[aeu]nt|tur|is|[aeiosm]que|at|ns|[aeo]s|ia|re)$/;
const SURELY_LATIN = /(?:ibus|[ao]rum|[ms]que|ntur|ae)$/;
const LOOKS_ENGLISH =
  /^[a-z]*(?:ing|ed|ly|th|ght|ness|tions?|ous|[^aeiou]y|ck|ow|sh|ful|oo[dkln]|ee[dnpt]|ea[dlmrt])s?$|^(?:wh|th|sh)/;
const SHAPE_WEIGHT = 0.3;
/** One stray word, such as a name, should not move a title out of the likeliest language. */
const HEAD_START = 0.8;

/** Scripts that all but name their language, or that a letter or two divide. */
const SCRIPTS: [RegExp, (sample: string) => string][] = [
  [/\p{sc=Greek}/gu, greekOf],
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, (sample) => (/[ぁ-ヺ]/.test(sample) ? 'ja' : 'zh')],
  [/\p{sc=Arabic}/gu, (sample) => (/[ٹڈڑے]/.test(sample) ? 'ur' : /[پچژگکی]/.test(sample) ? 'fa' : 'ar')],
  [/\p{sc=Cyrillic}/gu, (sample) => byCommonWords(sample.replace(/[a-z]/gi, ' '), /[їєґ]/i.test(sample) ? 'uk' : 'ru')],
  ...Object.entries({
    Hebrew: 'he',
    Hangul: 'ko',
    Thai: 'th',
    Armenian: 'hy',
    Georgian: 'ka',
    Syriac: 'syr',
    Coptic: 'cop',
    Tamil: 'ta',
    Tibetan: 'bo',
  }).map(([script, tag]): [RegExp, () => string] => [new RegExp(`\\p{sc=${script}}`, 'gu'), () => tag]),
  [/(?!\p{sc=Latin})\p{L}/gu, () => UNDETERMINED],
];

const count = (sample: string, pattern: RegExp) => sample.length - sample.replace(pattern, '').length;

/** The tag of the language that most of `sample` is in, or `und`. */
export function detectLanguage(sample: string): string {
  if (/[\u0370-\u1dff\u1f00-\u1fff\u2c00-\ud7ff]/.test(sample)) {
    const latinLetters = count(sample, /\p{sc=Latin}+/gu);
    const otherLetters = count(sample, /\p{L}+/gu) - latinLetters;
    if (otherLetters > latinLetters) {
      return SCRIPTS.find(([script]) => count(sample, script) * 2 > otherLetters)?.[1](sample) ?? UNDETERMINED;
    }
    sample = sample.replace(/[\u0370-\u1dff\u1f00-\u1fff]+/g, ' ');
  }
  return byCommonWords(sample, 'en');
}

function greekOf(sample: string): string {
  const words = withoutAccents(sample.toLowerCase()).split(/\P{L}+/u);
  const modern = new Set(wordsOf(MODERN_GREEK_WORDS));
  return words.filter((word) => modern.has(word)).length > Math.max(1, 0.04 * words.length) ? 'el' : 'grc';
}

interface Clue {
  languages: number[];
  weight: number;
  isSure: boolean;
}

const MOST_CLUES = 50_000;
const clues = new Map<string, Clue>();

function clueOf(word: string): Clue {
  let clue = commonWords.get(word) ?? clues.get(word);
  if (!clue) {
    if (clues.size === MOST_CLUES) clues.clear();
    clues.set(word, (clue = clueIn(word)));
  }
  return clue;
}

// A lone letter may be an initial or a siglum, and a shared word says less than one language's own.
const commonWords = new Map(
  Array.from(languagesOfWord, ([word, languages]): [string, Clue] => [
    word,
    { languages, weight: (word.length === 1 ? 0.5 : 1) / Math.sqrt(languages.length), isSure: true },
  ]),
);

function clueIn(word: string): Clue {
  if (/[éèêàçñãõ]/.test(word)) return { languages: ROMANCE, weight: SHAPE_WEIGHT, isSure: false };
  if (LOOKS_ENGLISH.test(word)) return { languages: [ENGLISH], weight: SHAPE_WEIGHT, isSure: false };
  if (LOOKS_LATIN.test(word)) {
    const isSure = SURELY_LATIN.test(word);
    return { languages: [LATIN], weight: isSure ? 1 : SHAPE_WEIGHT, isSure };
  }
  return { languages: /^[^kwy]{3,}[aio]$/.test(word) ? ENDING_IN_VOWELS : [], weight: SHAPE_WEIGHT / 2, isSure: false };
}

/** Pieces from all through a text. */
function excerptOf(sample: string): string {
  if (sample.length <= PIECES * PIECE_LENGTH) return sample;
  const starts = Array.from({ length: PIECES }, (_, i) => Math.floor((i * sample.length) / PIECES));
  return starts
    .map((start) => sample.slice(sample.lastIndexOf(' ', start) + 1 || start, start + PIECE_LENGTH))
    .join(' ');
}

function hasClearLead(evidence: number[]): boolean {
  const most = Math.max(...evidence);
  return evidence.filter((each) => most <= 2 * each + 3).length === 1;
}

function byCommonWords(sample: string, likeliest: string): string {
  // Most texts are plain from the common words of a few lines; only the rest are read through.
  const glance = weigh(excerptOf(sample), (word) => commonWords.get(word));
  const { evidence, words, known } = hasClearLead(glance.evidence) ? glance : weigh(sample, clueOf);
  if (!words) return UNDETERMINED;
  const most = Math.max(...evidence);
  // Endings alone do for a list of English words, but those of Latin are shared with too many languages.
  const isWeak = most < LEAST_EVIDENCE_A_WORD * words || (known < LEAST_KNOWN * words && most !== evidence[ENGLISH]);
  if (words >= ENOUGH_WORDS && isWeak) return UNDETERMINED;
  evidence[TAGS.indexOf(likeliest)] += HEAD_START;
  if (likeliest === 'en') evidence[LATIN] += HEAD_START / 2;
  return TAGS[evidence.indexOf(Math.max(...evidence))];
}

/** The evidence for each language, the number of words, and how many are sure signs of the one that leads. */
function weigh(
  text: string,
  clueOf: (word: string) => Clue | undefined,
): { evidence: number[]; words: number; known: number } {
  const words =
    text
      .toLowerCase()
      .normalize()
      .match(/[a-zß-öø-ɏа-ӿ]+/g) ?? [];
  // Typed arrays take longer to make than a short text takes to weigh.
  const [evidence, known] = [NO_EVIDENCE.slice(), NO_EVIDENCE.slice()];
  for (const word of words) {
    const clue = clueOf(word);
    if (!clue) continue;
    const { languages, weight, isSure } = clue;
    for (const language of languages) {
      evidence[language] += weight;
      if (isSure && word.length > 1) known[language]++;
    }
  }
  return { evidence, words: words.length, known: known[evidence.indexOf(Math.max(...evidence))] };
}
