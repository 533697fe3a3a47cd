/* eslint-disable @typescript-eslint/no-require-imports -- `natural` is loaded a file at a time, when a language is met. */
import type { LanguageProfile } from '../profile';
import { COMMON_WORDS } from './common-words';
import { wordsOf } from './word-lists';

interface Sources {
  stemmer?: unknown;
  stopList?: unknown;
  moreStopWords?: string;
  abbreviations?: string;
  apostropheJoins?: boolean;
  fold?: (lowerCase: string) => string;
  /** I and İ are the capitals of ı and i. */
  hasDotlessI?: boolean;
}

const GERMAN_STOP_WORDS = `alle allem allen aller alles also bin bis bist dann darum dein deine denn dessen dich dies diese
  diesem diesen dieser dieses dir dort durch einer eines euch euer gegen habe haben hatte hatten hier hin ihn ihnen ihre
  ihrem ihren ihrer ins ja jetzt kann kein keine man mehr mein meine muss nichts nun ob ohne schon sehr sein seine seinem
  seinen seiner selbst soll sondern uns unser unter vom vor waren wäre weil welche wer werden wieder will wird wo wohl
  wurde würde zur zwischen`;

const unpointed = (word: string) => word.replace(/\p{M}|ـ/gu, '');
/** As Lucene's ArabicNormalizer: writers often leave the hamza off an alif, and the dots off a final ya or ta. */
const foldArabic = (word: string) =>
  unpointed(word)
    .replace(/[أإآٱ]/g, 'ا')
    .replaceAll('ى', 'ي')
    .replaceAll('ة', 'ه');

const SOURCES: Record<string, () => Sources> = {
  de: () => ({
    stemmer: require('natural/lib/natural/stemmers/porter_stemmer_de.js'),
    moreStopWords: GERMAN_STOP_WORDS,
    abbreviations: 'dr prof hr fr nr bd bzw vgl ca st sog ggf',
    fold: (word) => word.replaceAll('ß', 'ss'),
  }),
  es: () => ({
    stemmer: require('natural/lib/natural/stemmers/porter_stemmer_es.js'),
    stopList: require('natural/lib/natural/util/stopwords_es.js'),
    abbreviations: 'sr sra srta dr dra ud uds vd pág cap',
  }),
  fa: () => ({
    stopList: require('natural/lib/natural/util/stopwords_fa.js'),
    moreStopWords: 'و در به از که این آن را با است برای یک تا هم بر خود من تو او ما شما نیز اما یا هر چه چون بود شد',
    fold: (word) => foldArabic(word).replaceAll('ي', 'ی').replaceAll('ك', 'ک'),
  }),
  fr: () => ({
    stemmer: require('natural/lib/natural/stemmers/porter_stemmer_fr.js'),
    stopList: require('natural/lib/natural/util/stopwords_fr.js'),
    abbreviations: 'mm mme mlle mgr dr st ste cf chap',
    fold: (word) => word.replaceAll('œ', 'oe').replaceAll('æ', 'ae'),
  }),
  id: () => ({
    stemmer: require('natural/lib/natural/stemmers/indonesian/stemmer_id.js'),
    stopList: require('natural/lib/natural/util/stopwords_id.js'),
  }),
  it: () => ({
    stemmer: require('natural/lib/natural/stemmers/porter_stemmer_it.js'),
    stopList: require('natural/lib/natural/util/stopwords_it.js'),
    abbreviations: 'sig dott prof avv cfr cap pag',
  }),
  ja: () => ({
    stemmer: require('natural/lib/natural/stemmers/stemmer_ja.js'),
    stopList: require('natural/lib/natural/util/stopwords_ja.js'),
  }),
  nl: () => ({
    stemmer: require('natural/lib/natural/stemmers/porter_stemmer_nl.js'),
    stopList: require('natural/lib/natural/util/stopwords_nl.js'),
    abbreviations: 'dhr mevr mr dr prof blz bijv',
    apostropheJoins: true,
  }),
  no: () => ({
    stemmer: require('natural/lib/natural/stemmers/porter_stemmer_no.js'),
    stopList: require('natural/lib/natural/util/stopwords_no.js'),
    abbreviations: 'hr dr nr jf dvs',
  }),
  pl: () => ({ stopList: require('natural/lib/natural/util/stopwords_pl.js') }),
  pt: () => ({
    stemmer: require('natural/lib/natural/stemmers/porter_stemmer_pt.js'),
    stopList: require('natural/lib/natural/util/stopwords_pt.js'),
    abbreviations: 'sr sra dr dra pág cap',
  }),
  ru: () => ({
    stemmer: require('natural/lib/natural/stemmers/porter_stemmer_ru.js'),
    stopList: require('natural/lib/natural/util/stopwords_ru.js'),
    abbreviations: 'г гг см стр ул',
    fold: (word) => word.replaceAll('ё', 'е').replaceAll('\u0301', ''),
  }),
  sv: () => ({
    stemmer: require('natural/lib/natural/stemmers/porter_stemmer_sv.js'),
    stopList: require('natural/lib/natural/util/stopwords_sv.js'),
    abbreviations: 'hr dr nr jfr dvs',
  }),
  uk: () => ({
    stemmer: require('natural/lib/natural/stemmers/porter_stemmer_uk.js'),
    stopList: require('natural/lib/natural/util/stopwords_uk.js'),
    apostropheJoins: true,
  }),
  zh: () => ({ stopList: require('natural/lib/natural/util/stopwords_zh.js') }),
  // Vowel points are optional in these scripts.
  ar: () => ({ fold: foldArabic }),
  syr: () => ({ fold: unpointed }),
  ur: () => ({ fold: unpointed }),
  he: () => ({ fold: unpointed }),
  az: () => ({ hasDotlessI: true }),
  tr: () => ({ hasDotlessI: true }),
};

/** Any language without rules of Lectio's own: it has what `natural` has for it, and at the least lower case. */
export function otherProfile(tag: string, name: string): LanguageProfile {
  const sources = Object.hasOwn(SOURCES, tag) ? SOURCES[tag]() : {};
  const stemmer = sources.stemmer as { stem(word: string): string } | undefined;
  const listed = (sources.stopList as { words: string[] } | undefined)?.words ?? [];
  const common = Object.hasOwn(COMMON_WORDS, tag) ? COMMON_WORDS[tag] : '';
  const fold = (spelling: string) => {
    const lowerCase = (sources.hasDotlessI ? spelling.replaceAll('I', 'ı') : spelling)
      .replaceAll('İ', 'i')
      .toLowerCase();
    return sources.fold?.(lowerCase) ?? lowerCase;
  };
  const stopWords = [...listed, ...wordsOf(`${common} ${sources.moreStopWords ?? ''}`)];
  return {
    tag,
    name,
    fold,
    stem: (form) => stemmer?.stem(form) || form,
    stopWords: new Set(stopWords.filter((word) => /^[\p{L}\p{M}]+$/u.test(word)).map(fold)),
    abbreviations: new Set(sources.abbreviations?.split(' ')),
    apostropheJoins: sources.apostropheJoins ?? false,
  };
}
