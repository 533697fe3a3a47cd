import { groupBy } from '../../../base/group-by';
import type { Job } from '../../../base/job';
import { shingleAt } from '../../../models/shingles/shingles';
import { concatenate, lastAtMost, sum } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';
import type { Lexicon } from '../../../store/lexicon';
import { formsAround } from '../query/forms-around';
import { wordsIn, type Source } from '../retrieve/retriever';
import { countFor, type Counts } from './counts';

/** In nats, by the words' frequencies: about four words of Latin, or six of English. */
const SURPRISAL = { ofPhrase: 35, mostOfWord: 11 };
const MOST_HASHED = 6;
/** In words. Of a larger corpus, the same share of each text is read. */
const MOST_READ = 40_000_000;
/** Hits added to each work's, so that the usual rate is never nothing. */
const LEAST_HITS = 0.1;

/** The rare phrases of a text: from each word, the shortest run that is surprising enough. */
class RarePhrases {
  private readonly surprisals: Float32Array;
  /** A hash table with chains. It holds each phrase's first token plus one, and each phrase once. */
  private readonly heads: Uint32Array;
  private readonly next: Uint32Array;

  constructor(
    { formCounts, tokenCount }: Lexicon,
    private readonly own: Uint32Array,
  ) {
    const surprisalOf = (count: number) => Math.min(SURPRISAL.mostOfWord, Math.log(tokenCount / count));
    this.surprisals = new Float32Array(formCounts).map(surprisalOf);
    this.heads = new Uint32Array(2 ** Math.ceil(Math.log2(4 * own.length + 1)));
    this.next = new Uint32Array(own.length + 1);
    this.scan(own, (found, start, slot) => {
      if (found >= 0) return;
      this.next[start + 1] = this.heads[slot];
      this.heads[slot] = start + 1;
    });
  }

  /** The first tokens of those that another text has too. */
  sharedWith(forms: Uint32Array): number[] {
    const shared: number[] = [];
    this.scan(forms, (found) => found >= 0 && shared.push(found));
    return shared;
  }

  /** Visits each rare phrase of some forms, with where this text has it, or -1. */
  private scan(forms: Uint32Array, visit: (found: number, start: number, slot: number) => unknown): void {
    const { surprisals, heads, next, own } = this;
    for (let start = 0, end = 0, surprisal = 0; start < forms.length; surprisal -= surprisals[forms[start++]]) {
      while (surprisal < SURPRISAL.ofPhrase && end < forms.length) surprisal += surprisals[forms[end++]];
      if (surprisal < SURPRISAL.ofPhrase) return;
      const slot = shingleAt(forms, start, Math.min(MOST_HASHED, end - start)) & (heads.length - 1);
      let entry = heads[slot];
      for (; entry; entry = next[entry]) {
        let word = 0;
        while (start + word < end && forms[start + word] === own[entry - 1 + word]) word++;
        if (start + word === end) break;
      }
      visit(entry - 1, start, slot);
    }
  }
}

/**
 * Which works have the rare phrases of a work's sentences. Prose quotes too seldom for a sample to show whom, and its
 * best matches mostly share only its subject. A phrase that a group has several times is divided among them.
 */
export async function countQuotations(
  lexicon: Lexicon,
  own: IndexedDocument[],
  groups: Source[][],
  job: Job,
  message: string,
): Promise<Counts> {
  const texts = own.filter(({ info }) => info.ordered);
  const phrases = new RarePhrases(
    lexicon,
    concatenate(
      Uint32Array,
      texts.map((text) => text.forms()),
    ),
  );
  let offset = 0;
  const passageStarts = concatenate(
    Uint32Array,
    texts.map((text) =>
      text.passageBounds().map((bound, at, { length }) => (at < length - 1 ? offset + bound : (offset += bound))),
    ),
  );
  const counts: Counts = { works: new Map(), passages: passageStarts.length - texts.length };
  const words = wordsIn(groups.flat());
  const share = Math.min(1, MOST_READ / words);
  let done = 0;
  for (const sources of groups) {
    const uses: { start: number; work: string }[] = [];
    for (const { document } of sources) {
      const { ordered, work, words: length } = document.info;
      job.report(message, (done += length) / words);
      await job.yieldOrCancel();
      if (!ordered) continue;
      const forms = formsAround(document, { start: 0, end: Math.ceil(share * length) }, 0);
      for (const start of phrases.sharedWith(forms)) uses.push({ start, work });
    }
    const usesOfPhrase = groupBy(uses, ({ start }) => start);
    for (const [work, ofWork] of groupBy(uses, (use) => use.work)) {
      const count = countFor(counts, work);
      for (const ofPassage of groupBy(ofWork, ({ start }) => lastAtMost(passageStarts, start)).values()) {
        count.hits +=
          1 / ofPassage.reduce((least, { start }) => Math.min(least, usesOfPhrase.get(start)!.length), Infinity);
        count.passages++;
      }
    }
    expectUsualRate(counts, sources);
  }
  return counts;
}

/** A few works have most of the hits, so chance is the rate of the median word. */
function expectUsualRate(counts: Counts, sources: Source[]): void {
  const works = [...groupBy(sources, ({ document }) => document.info.work)]
    .map(([work, parts]) => ({ count: countFor(counts, work), words: wordsIn(parts) }))
    .map((work) => ({ ...work, rate: (work.count.hits + LEAST_HITS) / work.words }))
    .sort((a, b) => a.rate - b.rate);
  let half = sum(works.map(({ words }) => words)) / 2;
  const { rate } = works.find(({ words }) => (half -= words) <= 0)!;
  for (const { count, words } of works) count.expected = rate * words;
}
