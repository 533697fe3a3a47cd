import { overlaps, type Span } from '../../../language/span';
import { Excerpt } from '../../../store/excerpt';
import { bookOf, type Passage } from '../../../store/place';
import { claimOf, type Hit } from '../rerank/hits';
import type { Evidence, Link } from '../types';
import { coincidences } from './coincidence';
import { linkWords, type TokenLink } from './links';
import { withCoincidences, type Significance } from './significance';

/** A quotation is a run of this many identical words, or all three of a selection, not all of them commonplace. */
const QUOTED_WORDS = 4;
const QUOTED_WEIGHT = 1.2;
/** An echo is two shared words, or one at least this rare. */
const RARE_WORD = 0.9;
/** A neighbouring line is shown for a link of at least this weight. */
const WORTH_A_LINE = 0.35;
const MOST_NAMED = 5;
const QUOTED: Significance = {
  strength: 'strong',
  rarity: 'The words agree exactly; the concordance shows whether they are a formula.',
};

/** The lines of a hit that matter, and the first word of the one that matters most. */
function worthShowing({ query, window }: Hit): { tokens: Span; focus: number } {
  const { document, centre } = window;
  const claimed = claimOf(window);
  const weights = new Map<number, number>();
  for (const { sourceToken, weight } of linkWords(
    query,
    document,
    document.tokensOfPassages(claimed[0], claimed[1] + 1),
  ).links) {
    const passage = document.passageOf(sourceToken);
    weights.set(passage, (weights.get(passage) ?? 0) + weight);
  }
  const isWide = window.passages.end - window.passages.start > 1;
  const focus = isWide ? ([...weights].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? centre) : centre;
  const tokensOf = (passage: number) => document.tokensOfPassages(passage, passage + 1);
  const bookAt = (passage: number) => bookOf(document.locusAt(document.offsetOfToken(tokensOf(passage).start)));
  const book = bookAt(focus);
  const belongs = (passage: number) =>
    passage !== focus &&
    bookAt(passage) === book &&
    !(document === query.document && overlaps(tokensOf(passage), query.selected));
  const others = [...weights].filter(([passage, weight]) => weight >= (isWide ? 0 : WORTH_A_LINE) && belongs(passage));
  const shown = [focus, ...others.map(([passage]) => passage)];
  return {
    tokens: document.tokensOfPassages(Math.min(...shown), Math.max(...shown) + 1),
    focus: tokensOf(focus).start,
  };
}

/** What a hit shows: its source passage and the reasons for it. */
export function explain(
  hit: Hit,
  target: Excerpt,
  significance: Significance,
  wordsSearched?: number,
): { source: Passage; evidence: Evidence } {
  const {
    query,
    window: { document },
  } = hit;
  const { tokens, focus } = hit.shown ? { tokens: hit.shown, focus: hit.window.tokens.start } : worthShowing(hit);
  const { links, nearby } = linkWords(query, document, tokens);

  const source = new Excerpt(document, tokens, focus);
  const marked = links.map(({ kind, targetToken, sourceToken }) => ({
    kind,
    target: target.mark(targetToken),
    source: source.mark(sourceToken),
  }));
  const kind = kindOf(links, query.selected.end - query.selected.start);
  if (wordsSearched && significance.strength) {
    const { stemOfForm } = query.statistics.lexicon;
    const sharing = links.filter((link) => link.kind === 'same word' || link.kind === 'same stem');
    const shared = new Set(sharing.map(({ targetToken }) => stemOfForm[query.forms[targetToken]]));
    const length = Math.max(tokens.end - tokens.start, hit.window.tokens.end - hit.window.tokens.start);
    if (shared.size > 1)
      significance = withCoincidences(significance, coincidences(query, document, shared, length, wordsSearched));
  }
  // A much-quoted line has a hundred equal matches, and none of them is chance.
  const judged = kind === 'quotation' && !hit.shown && significance.strength !== 'strong' ? QUOTED : significance;
  const named = marked.filter((_, index) => !links[index].isSlight);
  const summary = summarise(named.length ? named : marked, () => nearby.slice(0, 3).map((token) => source.word(token)));
  return {
    source: source.passage,
    evidence: { kind, links: marked, summary, ...judged },
  };
}

function kindOf(links: TokenLink[], selectedWords: number): Evidence['kind'] {
  const quoted = links.filter(({ run }) => run >= QUOTED_WORDS || (run > 2 && run === selectedWords));
  if (quoted.reduce((sum, { weight }) => sum + weight, 0) >= QUOTED_WEIGHT) return 'quotation';
  const verbal = links.filter(({ kind }) => kind !== 'related meaning');
  return verbal.length > 1 || verbal[0]?.weight >= RARE_WORD ? 'verbal echo' : 'shared theme';
}

const list = new Intl.ListFormat('en-GB');

function summarise(links: Link[], nearbyWords: () => string[]): string {
  const isShared = ({ kind }: Link) => kind === 'same word' || kind === 'same stem';
  const shared = [...new Set(links.filter(isShared).map(({ source }) => source.word))];
  const pairs = [
    ...new Set(links.filter((link) => !isShared(link)).map(({ target, source }) => `${target.word} ~ ${source.word}`)),
  ];
  const named =
    shared.length > MOST_NAMED + 1 ? [...shared.slice(0, MOST_NAMED), `${shared.length - MOST_NAMED} more`] : shared;
  const nearby = shared.length < 3 ? nearbyWords() : [];
  const parts = [
    shared.length && `shares ${list.format(named)}`,
    pairs.length && pairs.slice(0, 3).join(', '),
    nearby.length && `the surroundings share ${list.format(nearby)}`,
  ];
  return parts.filter(Boolean).join('; ') || 'alike in general subject only, with no telling word in common';
}
