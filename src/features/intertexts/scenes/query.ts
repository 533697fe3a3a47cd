import { english } from '../../../language/profiles/english';
import { wordsOf } from '../../../language/profiles/word-lists';
import { CAPITALISED } from '../../../language/tokens';
import { INCIDENTAL } from '../../../models/meaning/format';
import { hasMeaningTable, WORDINESS } from '../../../models/meaning/table';
import { isAlwaysCapital } from '../../../models/proper-names';
import { dot } from '../../../numeric/vectors';
import type { IndexedDocument } from '../../../store/document';
import { isVerseAt } from '../../../store/verse';
import { SoftMatcher } from '../across/matcher';
import { directionOf, expansionsOf, readTokens, termsOf, type LanguagePair, type Term } from '../across/terms';
import type { Target } from '../searcher';

/** In words of Latin: about a paragraph of prose, and in verse more than a simile. */
const SHORTEST_SCENE = { prose: 40, verse: 80 };
/** Of a long passage, only the most telling words are looked for one by one. */
const MOST_TERMS = 20;
/** In a description of so few words, compounds are parted: into words of so many letters, whose sum is so near to them. */
const [FEW_WORDS, SHORTEST_PART, LEAST_FOR_PARTS] = [6, 3, 0.45];
/** What a scholar calls the thing that is sought, in "a deathbed scene". */
const FRAMING = new Set(wordsOf('scene passage episode description describe depict').map((word) => english.stem(word)));

export interface SceneQuery {
  languages: LanguagePair;
  terms: Term[];
  direction: Float32Array;
  matcher: SoftMatcher;
}

const isTyped = ({ info }: IndexedDocument): boolean => !info.file;

/** Whether Meaning should look for scenes: for a description typed in English, or for a paragraph or more. */
export function isSceneQuery({ document, tokens }: Target): boolean {
  const { language, ordered } = document.info;
  if (!hasMeaningTable(language) || !ordered) return false;
  if (isTyped(document) && language === 'en') return true;
  const shortest = SHORTEST_SCENE[isVerseAt(document, tokens.start) ? 'verse' : 'prose'];
  return tokens.end - tokens.start >= shortest * WORDINESS[language];
}

/** Whether a common word is a name in this text, as Bucket is in Bleak House. Where most nouns have capitals, none is. */
function localNames({ from }: LanguagePair, { document, tokens }: Target): (term: Term) => boolean {
  const { forms, flags } = readTokens(document, { start: tokens.start - 20_000, end: tokens.end + 20_000 });
  const rowOfForm = from.rowsOfForms();
  const balance = new Map<number, number>();
  forms.forEach((form, token) => {
    const row = rowOfForm[form];
    if (row < 0 || from.table.flags[row] & INCIDENTAL || isAlwaysCapital(flags[token])) return;
    balance.set(row, (balance.get(row) ?? 0) + (flags[token] & CAPITALISED ? 1 : -2));
  });
  const capitalised = [...balance.values()].filter((value) => value > 0).length;
  return ({ row }) => capitalised < balance.size / 4 && (balance.get(row) ?? 0) >= 2;
}

/** A compound is a rare word, and a scene is more likely to have its parts: death and bed, ship and wreck. */
function withParts({ from }: LanguagePair, document: IndexedDocument, term: Term): Term[] {
  const { table, lexicon } = from;
  const word = lexicon.forms.word(document.forms()[term.tokens[0]]);
  for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_PART; cut++) {
    const parts = [word.slice(0, cut), word.slice(cut)].map((form): Term => {
      const stem = lexicon.profile.stem(form);
      return { ...term, stem, row: table.rowOf(form, stem) };
    });
    const isWord = ({ row }: Term) =>
      row >= 0 && row !== term.row && !table.flags[row] && (term.row < 0 || row < term.row);
    if (
      parts.every(isWord) &&
      (term.row < 0 || dot(directionOf(from, parts), table.vectorOf(term.row)) > LEAST_FOR_PARTS)
    )
      return [term, ...parts];
  }
  return [term];
}

export function sceneQuery(languages: LanguagePair, target: Target): SceneQuery {
  const { from } = languages;
  const { document, tokens } = target;
  const isLocalName = localNames(languages, target);
  const found = termsOf(languages, document, tokens);
  const telling = found
    .flatMap((term) => (isTyped(document) && found.length <= FEW_WORDS ? withParts(languages, document, term) : term))
    .filter(
      (term) =>
        term.row >= 0 &&
        !(from.table.flags[term.row] & INCIDENTAL) &&
        !(isTyped(document) ? FRAMING.has(term.stem) : isLocalName(term)),
    );
  const direction = directionOf(from, telling, isTyped(document) ? undefined : from.meanOf(document, INCIDENTAL));
  const cosines = from.table.cosines(
    direction,
    Uint32Array.from(telling, ({ row }) => row),
  );
  const terms = telling
    .map((term, index) => ({ term, worth: cosines[index] * from.table.weights[term.row] }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_TERMS)
    .map(({ term }) => term);
  const expansions = terms.map((term) => expansionsOf(languages, term));
  const matcher = new SoftMatcher(languages.to, {
    expansions,
    directions: [direction, direction],
    ignored: INCIDENTAL,
  });
  return { languages, terms, direction, matcher };
}
