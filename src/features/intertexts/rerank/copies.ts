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

interface Entry<Item> extends Folded<Item> {
  group: number;
  forms: Uint32Array;
  shingles: number[];
  shingleSet: Set<number>;
}

/**
 * Puts each result that only quotes or repeats another under that one, which takes its score if that is better.
 * Quotations of the selection itself are each a result of their own, and so are an author's repetitions.
 */
export function foldCopies<Item extends Hit>(groups: Item[][], target: Target): Folded<Item>[][] {
  const entries = groups.flatMap((hits, group) => hits.map((hit) => entryOf(hit, group)));
  const holders = new Map<number, Entry<Item>[]>();
  const kept = groups.map((): Entry<Item>[] => []);
  const own = new Set(shinglesOf(formsAround(target.document, target.tokens, MARGIN)));
  for (const entry of entries.sort((a, b) => byDate(a.hit.window, b.hit.window))) {
    const met = new Set(entry.shingles.flatMap((shingle) => holders.get(shingle) ?? []));
    const original = [...met].find((other) => isCopy(entry, other, own, target));
    if (original) {
      original.copies.push(entry.hit);
      if (original.group === entry.group && entry.hit.score > original.hit.score)
        original.hit = { ...original.hit, score: entry.hit.score };
      continue;
    }
    kept[entry.group].push(entry);
    for (const shingle of entry.shingles) holders.set(shingle, [...(holders.get(shingle) ?? []), entry]);
  }
  return kept.map((folded) => folded.sort((a, b) => b.hit.score - a.hit.score));
}

function entryOf<Item extends Hit>(hit: Item, group: number): Entry<Item> {
  const { document, tokens } = hit.window;
  const forms = document.info.ordered ? formsAround(document, tokens, MARGIN) : new Uint32Array(0);
  const shingles = shinglesOf(forms);
  return { hit, copies: [], group, forms, shingles, shingleSet: new Set(shingles) };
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
  const frequencyOf = (run: Span) => phraseModelOf(statistics).frequencyOf(formsOf(run));
  const isQuoted = (run: Span) => {
    if (run.end - run.start >= RUN.long) return true;
    // Both were found for having the selection's commonplace, so a word or two more in common is no surprise.
    const found = sharedRuns(copy, own).filter((each) => overlaps(each, run));
    if (found.some((each) => frequencyOf(each).currency === 'common')) return false;
    const { expected, count, currency } = frequencyOf(run);
    if (currency) return currency === 'much quoted';
    return expected < MOST.expected && (run.end - run.start >= RUN.usual || count <= MOST.usesOfShort);
  };
  const copied = weightIn(runs.flatMap((run) => [...formsOf(run)]));
  return copied > LEAST_COPIED * weightIn(copy.forms) && runs.some(isQuoted);
}
