import { overlaps, type Span } from '../../../language/span';
import { Excerpt } from '../../../store/excerpt';
import type { Passage } from '../../../store/place';
import { continuousWith } from '../across/continuity';
import { claimOf, type Hit, type JudgedHit } from '../rerank/hits';
import type { Evidence, Link } from '../types';
import { labelOf } from './labels';
import { linkWords, PHRASE, type TokenLink } from './links';
import type { Significance } from './significance';

/** A neighbouring line is shown for a link of at least this weight. */
const WORTH_A_LINE = 0.35;
const MOST_NAMED = 5;
const MOST_QUOTED = 10;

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
  const others = [...weights].flatMap(([passage, weight]) => {
    const isSelected = document === query.document && overlaps(tokensOf(passage), query.selected);
    return weight >= (isWide ? 0 : WORTH_A_LINE) && !isSelected ? passage : [];
  });
  const wanted = { start: Math.min(focus, ...others), end: Math.max(focus, ...others) + 1 };
  const shown = continuousWith(document, focus, wanted);
  return {
    tokens: document.tokensOfPassages(shown.start, shown.end),
    focus: tokensOf(focus).start,
  };
}

/** What a hit shows: its source passage and the reasons for it. */
export function explain(
  hit: JudgedHit,
  target: Excerpt,
  { tokens, focus } = worthShowing(hit),
): { source: Passage; evidence: Evidence } {
  const { document } = hit.window;
  const { links, nearby } = linkWords(hit.query, document, tokens);
  const source = new Excerpt(document, tokens, focus);
  const marked = links.map(({ kind, targetToken, sourceToken, isSlight }) => ({
    kind,
    target: target.mark(targetToken),
    source: source.mark(sourceToken),
    isSlight,
  }));
  const phrase = longestPhrase(links);
  const rest = marked.filter((_, index) => !phrase.includes(links[index].sourceToken));
  const named = rest.filter(({ isSlight }) => !isSlight);
  const wordsAt = (tokens: number[]) => tokens.map((token) => source.word(token));
  const summary = summarise(wordsAt(phrase), named.length || phrase.length ? named : rest, wordsAt(nearby.slice(0, 3)));
  return { source: source.passage, evidence: { ...labelOf(hit, links, tokens), links: marked, summary } };
}

/** The same, where the method has its own account of how unusual a result is. */
export function explainAs(significance: Significance, ...args: Parameters<typeof explain>): ReturnType<typeof explain> {
  const { source, evidence } = explain(...args);
  return { source, evidence: { ...evidence, ...significance } };
}

/** The source's tokens in the longest run of identical words, if that is long enough to be quoted as a phrase. */
function longestPhrase(links: TokenLink[]): number[] {
  const runs = links.map(({ run, sourceToken, targetToken }) => ({
    start: sourceToken - targetToken + run.start,
    length: run.end - run.start,
  }));
  const { start = 0, length = 0 } = runs.sort((a, b) => b.length - a.length).at(0) ?? {};
  return length < PHRASE ? [] : Array.from({ length }, (_, word) => start + word);
}

const quoted = (words: string[]) =>
  `“${(words.length > MOST_QUOTED ? [...words.slice(0, MOST_QUOTED - 4), '…', ...words.slice(-3)] : words).join(' ')}”`;

const list = new Intl.ListFormat('en-GB');

function summarise(phrase: string[], links: Link[], nearbyWords: string[]): string {
  const isShared = ({ kind }: Link) => kind === 'same word' || kind === 'same stem';
  const shared = [...new Set(links.filter(isShared).map(({ source }) => source.word))];
  const pairs = [
    ...new Set(links.filter((link) => !isShared(link)).map(({ target, source }) => `${target.word} ~ ${source.word}`)),
  ];
  const named =
    shared.length > MOST_NAMED + 1 ? [...shared.slice(0, MOST_NAMED), `${shared.length - MOST_NAMED} more`] : shared;
  const nearby = phrase.length + shared.length < 3 ? nearbyWords : [];
  if (phrase.length) named.unshift(quoted(phrase));
  const parts = [
    named.length && `shares ${list.format(named)}`,
    pairs.length && pairs.slice(0, 3).join(', '),
    nearby.length && `the surroundings share ${list.format(nearby)}`,
  ];
  return parts.filter(Boolean).join('; ') || 'alike in general subject only, with no telling word in common';
}
