import type { LanguageProfile } from './profile';
import { compareText } from './span';
import { foldSpelling } from './vocabulary';

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;
const WORD_WITH_APOSTROPHES = /[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}]|['‘’](?=\p{L}))*/gu;

/** The forms in a list as a person writes it: in any spelling, parted by anything, with comments after `#`. */
export function parseStopList(text: string, profile: LanguageProfile): Set<string> {
  const spellings = text.replace(/#.*/g, '').match(profile.apostropheJoins ? WORD_WITH_APOSTROPHES : WORD) ?? [];
  const forms = spellings.map((spelling) => foldSpelling(spelling, profile)).filter(Boolean);
  const { enclitic } = profile;
  return new Set([...forms, ...(enclitic ? forms.map((form) => profile.fold(form + enclitic)) : [])].sort(compareText));
}

/** Lectio's own list for a language, as a file to edit. */
export function writeStopList({ name, stopWords, enclitic }: LanguageProfile): string {
  const hasEnclitic = (form: string) => enclitic && form.endsWith(enclitic) && !stopWords.has(form + enclitic);
  const lines = [
    `# Stop words: ${name}`,
    '# Searches and topics take these words to carry no subject matter.',
    '# Add or remove words, then save. List every inflected form that you mean.',
    ...(enclitic ? [`# A word counts with -${enclitic} too.`] : []),
    '# Delete this file to return to the list that Lectio comes with.',
    '',
    ...[...stopWords].filter((form) => !hasEnclitic(form)).sort(compareText),
  ];
  return `${lines.join('\n')}\n`;
}
