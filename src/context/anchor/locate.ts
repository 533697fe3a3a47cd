import type { Span } from '../../language/span';
import type { Corpus } from '../../store/corpus';
import type { IndexedDocument } from '../../store/document';
import type { Anchor, Spot } from './anchor';
import {
  CLEAR_LEAD,
  idsOf,
  locusOf,
  placesLike,
  sizeOf,
  withContext,
  type Candidate,
  type Pattern,
} from './candidates';
import { locateByLetters } from './letters';
import type { Words } from './matching';
import type { Texts } from './texts';

/** Why a passage could not be placed. */
export type Loss = 'file missing' | 'not found' | 'ambiguous';

/** Fewer words than this could stand anywhere, so they are followed only with their context. */
const TELLING_WORDS = 4;
const EDGE_WORDS = 3;

/** Where a saved passage now is. When in doubt it is lost: a flag can be mended, a wrong place goes unnoticed. */
export function locate(texts: Texts, anchor: Anchor): Spot | Loss {
  const { corpus } = texts;
  const own = texts.current(anchor.file);
  const untouched = unchangedIn(own, anchor);
  if (untouched) return untouched;
  const isSameText = texts.holds(anchor.file, anchor.landmarks);
  const atHome = own.length ? search(corpus, own, anchor, isSameText) : 'file missing';
  if (typeof atHome !== 'string') return atHome;
  const redivided = locateByLetters(corpus, own, anchor);
  if (redivided || isSameText) return redivided ?? atHome;

  const renamed = texts.holding(anchor.landmarks);
  return renamed.length ? (unchangedIn(renamed, anchor) ?? search(corpus, renamed, anchor, true)) : atHome;
}

function unchangedIn(documents: IndexedDocument[], anchor: Anchor): Spot | undefined {
  const same = documents.filter(({ stored }) => stored.digest === anchor.digest);
  const matching = same.length > 1 ? same.filter(({ info }) => info.key === (anchor.key ?? '')) : same;
  if (matching.length !== 1) return undefined;
  const [document] = matching;
  const tokens = document.tokensOfSpan(anchor);
  return tokens.start < tokens.end ? { document, tokens } : undefined;
}

function search(corpus: Corpus, documents: IndexedDocument[], anchor: Anchor, isSameText: boolean): Spot | Loss {
  const patterns = new Map<string, Pattern>();
  const patternFor = ({ info: { language } }: IndexedDocument) => {
    const ids = (words: string) => idsOf(corpus.lexicon(language), words);
    if (!patterns.has(language))
      patterns.set(language, { before: ids(anchor.before), words: ids(anchor.words), after: ids(anchor.after) });
    return patterns.get(language)!;
  };
  const candidates = documents
    .flatMap((document) => {
      const pattern = patternFor(document);
      return placesLike(corpus.lexicon(document.info.language), document, pattern.words).map((match) =>
        withContext(document, match, pattern),
      );
    })
    .sort((a, b) => b.total - a.total);
  if (!candidates.length) return 'not found';

  const keepsLocus = (candidate: Candidate) => locusOf(candidate) === anchor.locus;
  const leaders = candidates.filter(({ total }) => total > candidates[0].total - CLEAR_LEAD);
  const [best, second] = leaders.length > 1 ? leaders.filter(keepsLocus) : leaders;
  const pattern = patternFor(candidates[0].document);
  if (best && !second && convinces(best, pattern, anchor, { isSameText, sameLocus: keepsLocus(best) })) {
    return { document: best.document, tokens: withinContext(best, pattern) };
  }
  return candidates[0].kept === pattern.words.length ? 'ambiguous' : 'not found';
}

function convinces(
  { kept, before, after, total }: Candidate,
  pattern: Pattern,
  { rival }: Anchor,
  { isSameText, sameLocus }: { isSameText: boolean; sameLocus: boolean },
): boolean {
  const sides = [
    [before, pattern.before.length],
    [after, pattern.after.length],
  ].filter(([, length]) => length);
  const holds = ([found, length]: number[]) => found >= 0.7 * length;
  const { length } = pattern.words;
  if (rival && kept <= rival.words) {
    // Another place had these words as well, so only the surroundings say which this is. One side is not enough:
    // cutting from this place to the other leaves the other with it.
    if (sameLocus) return sides.some(holds) && sides.every(([found, length]) => 3 * found > length);
    return sides.every(holds) && 2 * total > rival.withContext + sizeOf(pattern);
  }
  if (!isSameText) return sides.every(holds);
  return sides.some(holds) || (kept === length && length >= TELLING_WORDS) || (sameLocus && kept >= TELLING_WORDS);
}

/**
 * Where words were cut from a passage, the match makes them up from its neighbours; where some were added, it stops
 * short of the passage's own first or last word. The context shows where the passage really ends.
 */
function withinContext({ document, start, end, kept }: Candidate, { before, words, after }: Pattern): Span {
  const forms = document.forms();
  const standsAt = (token: number, run: Words) => run.length > 0 && run.every((form, i) => forms[token + i] === form);
  const [last, first] = [before.subarray(-EDGE_WORDS), after.subarray(0, EDGE_WORDS)];
  const steps = Array.from({ length: words.length - kept + 1 }, (_, step) => step);
  const cuts = [...steps, ...steps.map((step) => -step)];
  const begins = (cut: number) =>
    standsAt(start + cut - last.length, last) && (cut >= 0 || forms[start + cut] === words[0]);
  const ends = (cut: number) => standsAt(end - cut, first) && (cut >= 0 || forms[end - cut - 1] === words.at(-1));
  const [from, to] = [start + (cuts.find(begins) ?? 0), end - (cuts.find(ends) ?? 0)];
  return from < to ? { start: from, end: to } : { start, end };
}
