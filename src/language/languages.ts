import { PorterStemmer } from './profiles/natural';
import type { LanguageProfile } from './profile';

const plain = (tag: string): LanguageProfile => ({
  tag,
  name: new Intl.DisplayNames('en', { type: 'language' }).of(tag) ?? tag,
  fold: (spelling) => spelling.toLowerCase(),
  stem: (form) => form,
  stopWords: new Set(),
  abbreviations: new Set(),
  apostropheJoins: false,
});

const english: LanguageProfile = {
  ...plain('en'),
  stem: (form) => PorterStemmer.stem(form),
  stopWords: new Set('the and of to a in that is was it for with as his he be not by but i'.split(' ')),
  abbreviations: new Set(['mr', 'mrs', 'dr', 'st']),
  apostropheJoins: true,
};

const latin: LanguageProfile = {
  ...plain('la'),
  fold: (spelling) =>
    spelling.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll('v', 'u').replaceAll('j', 'i'),
  stem: (form) => form.replace(/(?<=...)que$/, '').replace(/(?<=..)(ibus|orum|arum|ae|[aeiou][ms]?)$/, ''),
  stopWords: new Set('et in est non ut ad cum quod qui sed quae de si ex per nec'.split(' ')),
};

export function profileOf(tag: string): LanguageProfile {
  return [english, latin].find((profile) => profile.tag === tag) ?? plain(tag);
}

/** The tag of the language that `sample` is in. */
export function detectLanguage(sample: string): string {
  const words = sample.toLowerCase().split(/\P{L}+/u);
  const hits = ({ stopWords }: LanguageProfile) => words.filter((word) => stopWords.has(word)).length;
  return hits(english) > hits(latin) ? 'en' : 'la';
}

/** The tag for a language as people name it (`Latin`, `lat`, `en-GB`), if it is one. */
export function languageTag(name: string): string | undefined {
  return [english, latin].find((profile) => [profile.tag, profile.name.toLowerCase()].includes(name.toLowerCase()))
    ?.tag;
}
