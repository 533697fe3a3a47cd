import { COMMON_WORDS } from './profiles/common-words';
import { MODERN_GREEK_WORDS } from './profiles/greek';
import { withoutAccents, wordsOf } from './profiles/word-lists';

export const UNDETERMINED = 'und';

/** Enough to be sure, and few enough for 50,000 documents. */
const MOST_WORDS = 160;
/** A text of this many words with hardly a known one is in some other language; a shorter one gets the best guess. */
const ENOUGH_WORDS = 25;
const LEAST_EVIDENCE_A_WORD = 0.07;

const TAGS = Object.keys(COMMON_WORDS);
const [ENGLISH, LATIN] = [TAGS.indexOf('en'), TAGS.indexOf('la')];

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

function byCommonWords(sample: string, likeliest: string): string {
  const words =
    sample
      .toLowerCase()
      .normalize()
      .match(/[a-zß-öø-ɏа-ӿ]+/g) ?? [];
  if (!words.length) return UNDETERMINED;
  const looked = Math.min(words.length, MOST_WORDS);
  const evidence = new Float64Array(TAGS.length);
  let known = 0;
  for (let i = 0; i < looked; i++) {
    const word = words[Math.floor((i * words.length) / looked)];
    const languages = languagesOfWord.get(word);
    if (languages) {
      // A lone letter may be an initial or a siglum, and a shared word says less than one language's own.
      const weight = (word.length === 1 ? 0.5 : 1) / Math.sqrt(languages.length);
      for (const language of languages) evidence[language] += weight;
      known++;
    } else if (LOOKS_ENGLISH.test(word)) evidence[ENGLISH] += SHAPE_WEIGHT;
    else if (LOOKS_LATIN.test(word)) evidence[LATIN] += SURELY_LATIN.test(word) ? 1 : SHAPE_WEIGHT;
  }
  const most = Math.max(...evidence);
  // Endings alone do for a list of English words, but those of Latin are shared with too many languages.
  const isWeak = most < LEAST_EVIDENCE_A_WORD * looked || (known < 0.03 * looked && most !== evidence[ENGLISH]);
  if (looked >= ENOUGH_WORDS && isWeak) return UNDETERMINED;
  evidence[TAGS.indexOf(likeliest)] += HEAD_START;
  if (likeliest === 'en') evidence[LATIN] += HEAD_START / 2;
  return TAGS[evidence.indexOf(Math.max(...evidence))];
}
