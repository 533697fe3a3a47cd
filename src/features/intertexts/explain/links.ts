import type { Span } from '../../../language/span';
import { tableCosine } from '../../../models/meaning/agreement';
import { hasMeaningTable } from '../../../models/meaning/table';
import type { IndexedDocument } from '../../../store/document';
import type { Query } from '../query/query';
import { MEANING, SAME, SPELLING } from '../query/relatives';
import { Matcher, type Match } from '../rerank/matcher';
import type { Link } from '../types';

/** Weaker similarities add to a score, but a reader would not accept them as reasons. */
const LEAST_SHOWN = { [SAME]: 0, [SPELLING]: 0.3, [MEANING]: 0.15 };
const MOST_RELATED = 5;
/** A phrase is a run of this many identical words, or all of a selection of two. Stop words are linked only in one. */
export const PHRASE = 3;
/** However rare a stop word is in a small corpus, it says little. */
const SLIGHT_WEIGHT = 0.15;
/** Two words are called related only if the table of meanings gives them this cosine. */
const LEAST_COSINE_IN_TABLE = 0.45;
/** Where there is no table: in a smaller corpus, words with like vectors are only neighbours on the page. */
const FEWEST_WORDS_FOR_RELATED = 20_000;

const NO_RUN = { start: 0, end: 0 };
const lengthOf = ({ start, end }: Span) => end - start;

export interface TokenLink {
  kind: Link['kind'];
  targetToken: number;
  sourceToken: number;
  weight: number;
  /** A stop word, linked only as part of a phrase. */
  isSlight: boolean;
  /** The target's tokens in the run of identical words that it is part of. It may be empty. */
  run: Span;
}

export interface Linking {
  /** From the selection to the given tokens of the source, the strongest first; no word is linked twice. */
  links: TokenLink[];
  /** Tokens of the source whose stems the surroundings share. */
  nearby: number[];
}

/** A corpus uses many words alike that do not mean alike, and a reader would take such a pair for nonsense. */
function mayBeCalledRelated({ query, forms }: Matcher, { targetToken, sourceToken }: Match): boolean {
  const { language, stems, stemOfForm, tokenCount } = query.statistics.lexicon;
  if (!hasMeaningTable(language)) return tokenCount >= FEWEST_WORDS_FOR_RELATED;
  const [target, source] = [query.forms[targetToken], forms[sourceToken]].map((form) => stems.word(stemOfForm[form]));
  return (tableCosine(language, target, source) ?? 0) >= LEAST_COSINE_IN_TABLE;
}

export function linkWords(query: Query, source: IndexedDocument, tokens: Span): Linking {
  const matcher = new Matcher(query);
  matcher.match(source, tokens);
  const selectedWords = query.selected.end - query.selected.start;
  const isInBoth = (match: Match) => match.nearness === 1;
  const isStopAt = (token: number) => query.statistics.isStop(query.statistics.lexicon.stemOfForm[query.forms[token]]);
  const isSlight = ({ targetToken }: Match) => isStopAt(targetToken);
  const runOf = ({ targetToken, sourceToken }: Match) => {
    const continues = (step: number) =>
      sourceToken + step >= tokens.start &&
      sourceToken + step < tokens.end &&
      targetToken + step >= query.selected.start &&
      targetToken + step < query.selected.end &&
      query.forms[targetToken + step] === matcher.forms[sourceToken + step];
    if (!matcher.isOrdered || !continues(0)) return NO_RUN;
    let [before, after] = [0, 0];
    while (continues(-before - 1)) before++;
    while (continues(after + 1)) after++;
    const run = before + 1 + after;
    const isEmpty =
      run <= PHRASE &&
      run < selectedWords &&
      Array.from({ length: run }, (_, i) => targetToken - before + i).every(isStopAt);
    return isEmpty ? NO_RUN : { start: targetToken - before, end: targetToken + after + 1 };
  };

  const matches = matcher.matches.slice(0, matcher.count);
  const possible = matches
    .filter((match) => isInBoth(match) && match.weight >= LEAST_SHOWN[match.kind as keyof typeof LEAST_SHOWN])
    .map((match) => ({ match, run: runOf(match) }))
    .sort(
      (a, b) => lengthOf(b.run) - lengthOf(a.run) || a.match.kind - b.match.kind || b.match.weight - a.match.weight,
    );
  const links: TokenLink[] = [];
  const linkedTargets = new Set<number>();
  const linkedSources = new Set<number>();
  let related = 0;
  for (const { match, run } of possible) {
    const { targetToken, sourceToken } = match;
    if (linkedTargets.has(targetToken) || linkedSources.has(sourceToken)) continue;
    if (isSlight(match) && lengthOf(run) < Math.min(PHRASE, selectedWords)) continue;
    if (match.kind === MEANING && (!mayBeCalledRelated(matcher, match) || related++ >= MOST_RELATED)) continue;
    linkedTargets.add(targetToken);
    linkedSources.add(sourceToken);
    const kind = matcher.isSameForm(match)
      ? 'same word'
      : (['same stem', 'similar spelling', 'related meaning'] as const)[match.kind];
    const weight = Math.min(match.weight, isSlight(match) ? SLIGHT_WEIGHT : Infinity);
    links.push({ kind, targetToken, sourceToken, weight, isSlight: isSlight(match), run });
  }

  const linkedTerms = new Set(
    matches.filter((match) => isInBoth(match) && match.kind === SAME).map((match) => match.term),
  );
  const nearby = matches
    .filter((match) => match.kind === SAME && !isSlight(match))
    .sort((a, b) => b.weight - a.weight)
    .filter((match) => !linkedTerms.has(match.term) && linkedTerms.add(match.term))
    .map((match) => match.sourceToken);
  return { links: links.sort((a, b) => b.weight - a.weight), nearby };
}
