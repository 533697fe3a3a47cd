import { groupByEach } from '../../../base/group-by';
import { areSameWork } from '../../../corpus/metadata/conventions';
import { overlaps, type Span } from '../../../language/span';
import { sum } from '../../../numeric/arrays';
import { mix } from '../../../numeric/random';
import { byDate, chronology, relationOf } from '../chronology';
import { phraseModelOf } from '../explain/phrase-model';
import { formsAround } from '../query/forms-around';
import type { Target } from '../searcher';
import type { Hit } from './hits';

const SHINGLE = 3;
/**
 * In words in a row. A long run always shows copying, and any other only if it is no commonplace. A short one must be
 * in prose, for in verse it is an imitation and a result of its own.
 */
const RUN = { usual: 5, long: 9 };
/** How often ordinary language would give a copied run; and how often the corpus has a short one that is no idiom. */
const MOST = { expected: 0.01, usesOfShort: 15 };
/** Where neither is known to be earlier, only this share of the shorter one's shingles shows them to be one text. */
const SAME_TEXT = 0.8;
/** A copy owes at least this share of its shared words' weight to the words that it has copied. */
const LEAST_COPIED = 0.75;
/** In words to each side: a quotation may run on over a line's end. */
const MARGIN = 4;

export interface Folded<Item> {
  hit: Item;
  copies: Item[];
}

interface Entry<Item> {
  hit: Item;
  group: number;
  /** Among all the results, by date. */
  order: number;
  forms: Uint32Array;
  shingles: number[];
  shingleSet: Set<number>;
}

/**
 * The best `count` of each group, where each result that only quotes or repeats another is put under that one, which takes
 * its score if that is better. Quotations of the selection itself are each a result of their own, and so are an author's repetitions.
 */
export function foldCopies<Item extends Hit>(groups: Item[][], target: Target, count: number): Folded<Item>[][] {
  const entries = groups
    .flatMap((hits, group) => hits.map((hit) => ({ hit, group })))
    .sort((a, b) => byDate(a.hit.window, b.hit.window))
    .map(({ hit, group }, order) => entryOf(hit, group, order));
  const holders = groupByEach(entries, ({ shingleSet }) => shingleSet);
  const own = new Set(shinglesOf(formsAround(target.document, target.tokens, MARGIN)));
  const sharingWith = ({ shingles }: Entry<Item>) => [...new Set(shingles.flatMap((each) => holders.get(each)!))];
  const repeats = (copy: Entry<Item>, other: Entry<Item>) =>
    other.order < copy.order && isCopy(copy, other, own, target);

  // Telling a copy from a commonplace takes time, so it is done only for what is shown.
  const originals = new Map<Entry<Item>, Entry<Item> | undefined>();
  const originalOf = (entry: Entry<Item>): Entry<Item> | undefined => {
    if (!originals.has(entry))
      originals.set(
        entry,
        sharingWith(entry).find((other) => repeats(entry, other) && !originalOf(other)),
      );
    return originals.get(entry);
  };
  const copiesOf = (original: Entry<Item>) =>
    sharingWith(original)
      .filter((other) => repeats(other, original) && originalOf(other) === original)
      .sort((a, b) => a.order - b.order)
      .map(({ hit }) => hit);

  return groups.map((_, group) => {
    const scores = new Map<Entry<Item>, number>();
    for (const entry of entries.filter((each) => each.group === group).sort((a, b) => b.hit.score - a.hit.score)) {
      if (scores.size === count) break;
      const shown = originalOf(entry) ?? entry;
      if (shown.group === group && !scores.has(shown)) scores.set(shown, entry.hit.score);
    }
    return Array.from(scores, ([entry, score]) => ({ hit: { ...entry.hit, score }, copies: copiesOf(entry) }));
  });
}

function entryOf<Item extends Hit>(hit: Item, group: number, order: number): Entry<Item> {
  const { document, tokens } = hit.window;
  const forms = document.info.ordered ? formsAround(document, tokens, MARGIN) : new Uint32Array(0);
  const shingles = shinglesOf(forms);
  return { hit, group, order, forms, shingles, shingleSet: new Set(shingles) };
}

function shinglesOf(forms: Uint32Array): number[] {
  const shingles = [];
  for (let start = 0; start + SHINGLE <= forms.length; start++) {
    let hash = 0;
    for (let at = start; at < start + SHINGLE; at++) hash = mix(hash + forms[at]);
    shingles.push(hash >> 1);
  }
  return shingles;
}

/** The runs of an entry's words that another text has too. */
function sharedRuns({ shingles }: Entry<Hit>, other: Set<number>): Span[] {
  const runs: Span[] = [];
  shingles.forEach((shingle, at) => {
    if (!other.has(shingle)) return;
    if (runs.at(-1)?.end === at + SHINGLE - 1) runs.at(-1)!.end++;
    else runs.push({ start: at, end: at + SHINGLE });
  });
  return runs;
}

function isCopy(copy: Entry<Hit>, original: Entry<Hit>, own: Set<number>, target: Target): boolean {
  const [info, originalInfo] = [copy, original].map(({ hit }) => hit.window.document.info);
  if (info.work === originalInfo.work || info.work === target.document.info.work) return false;
  const shortest = copy.hit.window.isVerse ? RUN.usual : SHINGLE;
  const runs = sharedRuns(copy, original.shingleSet).filter(({ start, end }) => end - start >= shortest);
  if (!runs.length) return false;
  if (areSameWork(info, originalInfo)) return runs.some(({ start, end }) => end - start >= RUN.usual);
  if (info.authors.some((author) => originalInfo.authors.includes(author))) return false;
  const shared = runs.flatMap(({ start, end }) => copy.shingles.slice(start, end + 1 - SHINGLE));
  if (chronology(originalInfo, info) !== 'earlier')
    return shared.length >= SAME_TEXT * copy.shingles.length && !shared.every((shingle) => own.has(shingle));
  const mayQuoteTarget = ['sameWork', 'reception'].includes(relationOf(originalInfo, target.document.info));
  if (mayQuoteTarget && shared.some((shingle) => own.has(shingle))) return false;
  // What is closer to the selection than the original is did not have its words from there alone.
  if (copy.shingles.some((shingle) => own.has(shingle) && !original.shingleSet.has(shingle))) return false;

  const { statistics, terms } = copy.hit.query;
  const weightIn = (forms: Iterable<number>) => {
    const stems = new Set(Array.from(forms, (form) => statistics.lexicon.stemOfForm[form]));
    return sum(
      terms.map(({ stem, idf, distance }) => (!distance && stems.has(stem) && !statistics.isStop(stem) ? idf : 0)),
    );
  };
  const formsOf = ({ start, end }: Span) => copy.forms.subarray(start, end);
  const model = phraseModelOf(statistics);
  const isQuoted = (run: Span) => {
    const phrase = formsOf(run);
    if (phrase.length >= RUN.long) return true;
    const { count, isMuchQuoted } = model.usageOf(phrase);
    if (!isMuchQuoted) {
      if (phrase.length < RUN.usual && count > MOST.usesOfShort) return false;
      const { expected, currency } = model.frequencyOf(phrase);
      if (currency || expected >= MOST.expected) return false;
    }
    // Both were found for having the selection's commonplace, so a word or two more in common is no surprise.
    const found = sharedRuns(copy, own).filter((each) => overlaps(each, run));
    return !found.some((each) => model.frequencyOf(formsOf(each)).currency === 'common');
  };
  const copied = weightIn(runs.flatMap((run) => [...formsOf(run)]));
  return copied > LEAST_COPIED * weightIn(copy.forms) && runs.some(isQuoted);
}
