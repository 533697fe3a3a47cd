import { distanceFrom, type Span } from '../../../language/span';
import { sum } from '../../../numeric/arrays';
import type { Hit, JudgedHit } from '../rerank/hits';
import type { Evidence } from '../types';
import { coincidences } from './coincidence';
import { PHRASE, type TokenLink } from './links';
import { authorOf, phraseModelOf } from './phrase-model';
import { oneIn, scoreInWords } from './significance';

export type Label = Pick<Evidence, 'kind' | 'strength' | 'rarity'>;

const PHRASE_OF_STOP_WORDS = 6;
/** How often ordinary language would give the selection, at any of its places, a phrase so rare. */
const MOST_EXPECTED = { quotation: 1e-5, wholeSelection: 0.1, notable: 1e-3 };
/** An echo is two shared words, or one with at least this IDF. */
const RARE_WORD = 0.9;
/** Beside a common phrase, it is other shared words of this much. */
const BESIDE_COMMON_PHRASE = 0.6;
/** The passages expected to score as high, and to share as many words, by chance. A label needs both to be so few. */
const LIMITS = [
  { strength: 'strong', byChance: 0.01, coincidences: 1 },
  { strength: 'notable', byChance: 0.1, coincidences: Infinity },
  { strength: 'notable', byChance: 1, coincidences: 1 },
  { strength: 'notable', byChance: 10, coincidences: 0.01 },
] as const;

/** The run of identical words that ordinary language is least likely to give. */
function rarestPhrase({ query, window }: Hit, links: TokenLink[]) {
  const { statistics, selected, forms } = query;
  const model = phraseModelOf(statistics);
  const words = selected.end - selected.start;
  const runs = new Map(links.map(({ run }) => [run.start, run]));
  const [rarest] = [...runs.values()]
    .filter(({ start, end }) => end - start >= Math.max(2, Math.min(PHRASE, words)))
    .filter(
      ({ start, end }) =>
        end - start >= PHRASE_OF_STOP_WORDS ||
        links.some(({ run, isSlight }) => run.start === start && !isSlight) ||
        end - start === words,
    )
    .map((run) => {
      const { expected, authors, currency } = model.frequencyOf(forms.subarray(run.start, run.end));
      const own = [query.document, window.document].map(({ info }) => authorOf(info));
      const chances = words + 1 - (run.end - run.start);
      const isRare = !currency && expected * chances < MOST_EXPECTED[chances > 1 ? 'quotation' : 'wholeSelection'];
      return {
        run,
        expected: expected * chances,
        authors: [...authors].filter((author) => !own.includes(author)).length,
        isQuoted: isRare || currency === 'much quoted',
        currency,
      };
    })
    .sort((a, b) => Number(b.isQuoted) - Number(a.isQuoted) || a.expected - b.expected);
  return rarest as typeof rarest | undefined;
}

const usedBy = (authors: number) =>
  authors ? ` At least ${authors} more ${authors > 1 ? 'authors here have' : 'author here has'} it.` : '';

/** What kind of parallel a result is, and how far it stands out from what chance gives. */
export function labelOf(hit: JudgedHit, links: TokenLink[], shown: Span): Label {
  const phrase = rarestPhrase(hit, links);
  if (phrase?.isQuoted)
    return {
      kind: 'quotation',
      strength: 'strong',
      rarity: `${phrase.currency ? 'This phrase is part of a passage that is often quoted.' : 'Two writers would hardly hit on this phrase by chance.'}${usedBy(phrase.authors)}`,
    };

  const isCommon = phrase?.currency === 'common';
  const verbal = links.filter(
    ({ kind, isSlight, targetToken }) =>
      kind !== 'related meaning' && !isSlight && !(isCommon && !distanceFrom(phrase.run, targetToken)),
  );
  const isEcho = isCommon
    ? sum(verbal.map(({ weight }) => weight)) >= BESIDE_COMMON_PHRASE
    : phrase || verbal.length > 1 || verbal[0]?.weight >= RARE_WORD;
  if (isCommon && !isEcho)
    return {
      kind: 'common phrase',
      strength: null,
      rarity: `This phrase is common in the language.${usedBy(phrase.authors)}`,
    };
  const kind = isEcho ? 'verbal echo' : 'shared theme';

  const { byChance = Infinity, wordsSearched = 0 } = hit;
  if (verbal.length && LIMITS.some((each) => byChance < each.byChance)) {
    const expected = coincidences(hit, verbal, shown, wordsSearched);
    const met = LIMITS.find((each) => byChance < each.byChance && expected < each.coincidences);
    if (met) return { kind, strength: met.strength, rarity: inWords(byChance, expected) };
  }
  if (phrase && !isCommon && phrase.expected < MOST_EXPECTED.notable)
    return {
      kind,
      strength: 'notable',
      rarity: `Two writers would seldom hit on this phrase by chance.${usedBy(phrase.authors)}`,
    };
  return { kind, strength: null, rarity: '' };
}

const inWords = (byChance: number, coincidences: number) =>
  byChance < 0.5
    ? scoreInWords(byChance)
    : `If words fell at random, so many would be shared in ${oneIn(coincidences)}.`;
