import { LRUCache } from 'lru-cache';
import type { DocumentInfo } from '../../../corpus/model';
import { NO_FORM } from '../query/forms-around';
import type { TermStatistics } from '../query/term-statistics';
import { sampleUses, type Use } from '../retrieve/phrase';
import { SearchSpace, wholeOf } from '../retrieve/retriever';

/** The passages that are read for a phrase, and for each pair of its words. More are sampled. */
const MOST_READ = { phrase: 400, pair: 120 };
/** In words: a use that agrees with the phrase so far is a use of the phrase, and no evidence of ordinary language. */
const SAME_PHRASE = 5;
/** In words. Chance is reckoned in at least so many, so that a small corpus does not make every phrase rare. */
const LANGUAGE = 10_000_000;
const FEWEST_WORDS = 100_000;
/** In a small corpus, so many uses of a pair may be echoes of one another, and say nothing of the language. */
const DISCOUNT = 2;
/** However rare a stop word is in a small corpus, it is common in the language. */
const LEAST_SHARE_OF_STOP_WORD = 0.003;

/** A phrase is common if it is expected at least once; or this often, where each pair of its words is in ordinary use. */
const COMMON = { expected: 0.002, usesOfPair: 10 };
/** So is one with so many authors or uses in `LANGUAGE` words, unless it is too long to be anything but quoted. */
const FORMULA = { authors: 7, uses: 30, fewestSampled: 3, leastExpected: 1e-7 };
/** In words: the commonplaces that are looked for within a longer phrase, if it is no longer than `within`. */
const IDIOM = { words: 4, within: 10 };
/** It is much quoted if this share of its uses, by so many authors, have the same further words. */
const MUCH_QUOTED = { share: 0.3, authors: 3, words: 4 };

/** What a sample of a phrase's uses shows. */
interface Usage {
  authors: Set<string>;
  /** Its uses in the corpus, and in the sample. */
  count: number;
  sampled: number;
  isMuchQuoted: boolean;
}

export interface PhraseFrequency extends Usage {
  /** How often ordinary language would give the phrase. */
  expected: number;
  /** Undefined for a rare phrase. */
  currency?: 'common' | 'much quoted';
}

export const authorOf = ({ authors, work }: DocumentInfo): string => authors[0] ?? work;

const authorsOf = (uses: Use[]) => new Set(uses.map(({ source }) => authorOf(source.document.info)));

/** How rare a run of words is in one language, by a bigram model of the corpus that is counted as it is needed. */
class PhraseModel {
  private readonly space: SearchSpace;
  private readonly pairs = new LRUCache<string, { uses: Use[]; scale: number }>({ max: 500 });
  private readonly usages = new LRUCache<string, Usage>({ max: 2000 });
  private readonly phrases = new LRUCache<string, PhraseFrequency>({ max: 500 });

  constructor(private readonly statistics: TermStatistics) {
    this.space = new SearchSpace([statistics.documents.filter(({ info }) => info.ordered && info.words).map(wholeOf)]);
  }

  frequencyOf(phrase: Uint32Array): PhraseFrequency {
    const key = phrase.join();
    if (!this.phrases.has(key)) this.phrases.set(key, this.judge(phrase));
    return this.phrases.get(key)!;
  }

  /** Much quicker than `frequencyOf`, which samples each pair of its words too. */
  usageOf(phrase: Uint32Array): Usage {
    const key = phrase.join();
    if (!this.usages.has(key)) {
      const { uses, scale } = sampleUses(
        this.statistics.lexicon,
        this.space,
        phrase,
        MOST_READ.phrase,
        MUCH_QUOTED.words,
      );
      const quoting = sharedContext(uses, phrase.length, MUCH_QUOTED.words);
      const isMuchQuoted =
        quoting.length >= MUCH_QUOTED.share * uses.length && authorsOf(quoting).size >= MUCH_QUOTED.authors;
      this.usages.set(key, {
        authors: authorsOf(uses),
        count: scale * uses.length,
        sampled: uses.length,
        isMuchQuoted,
      });
    }
    return this.usages.get(key)!;
  }

  private judge(phrase: Uint32Array): PhraseFrequency {
    const { lexicon } = this.statistics;
    const { expected: byPairs, usesOfRarestPair } = this.inOrdinaryLanguage(phrase);
    const usage = this.usageOf(phrase);
    const { authors, count, sampled, isMuchQuoted } = usage;
    const expected = byPairs * this.excessOfIdiom(phrase, count);
    const languages = Math.max(1, lexicon.tokenCount / LANGUAGE);
    const isFormula =
      authors.size >= FORMULA.authors * Math.sqrt(languages) ||
      (sampled >= FORMULA.fewestSampled && count >= FORMULA.uses * languages);
    const isCommon =
      expected >= 1 ||
      (isFormula && (phrase.length <= SAME_PHRASE || expected > FORMULA.leastExpected)) ||
      (expected >= COMMON.expected && usesOfRarestPair >= COMMON.usesOfPair);
    return { ...usage, expected, currency: isMuchQuoted ? 'much quoted' : isCommon ? 'common' : undefined };
  }

  /**
   * How many times commoner than its pairs predict is the most idiomatic part of a phrase. Without this, “he put his
   * hands in his pockets” would seem rare.
   */
  private excessOfIdiom(phrase: Uint32Array, ownUses: number): number {
    if (phrase.length <= IDIOM.words || phrase.length > IDIOM.within) return 1;
    let most = 1;
    for (let at = 0; at + IDIOM.words <= phrase.length; at++) {
      const { currency, count, expected } = this.frequencyOf(phrase.subarray(at, at + IDIOM.words));
      if (currency === 'common') most = Math.max(most, (count - ownUses) / expected);
    }
    return most;
  }

  /** The phrase's own uses are left out of the model, or a famous quotation would seem an ordinary thing to say. */
  private inOrdinaryLanguage(phrase: Uint32Array): { expected: number; usesOfRarestPair: number } {
    const { formCounts, tokenCount, stemOfForm } = this.statistics.lexicon;
    const countOf = (form: number) => formCounts[form] || 1;
    const shareOf = (form: number) =>
      Math.max(
        countOf(form) / Math.max(tokenCount, FEWEST_WORDS),
        this.statistics.isStop(stemOfForm[form]) ? LEAST_SHARE_OF_STOP_WORD : 0,
      );
    const discount = DISCOUNT * Math.max(0, 1 - tokenCount / LANGUAGE);
    let expected = Math.max(LANGUAGE, tokenCount) * shareOf(phrase[0]);
    let usesOfRarestPair = Infinity;
    for (let at = 0; at + 1 < phrase.length; at++) {
      const { uses, scale } = this.usesOf(phrase.subarray(at, at + 2));
      const others =
        scale * uses.filter(({ forms }) => agreement(phrase, at, forms) < Math.min(phrase.length, SAME_PHRASE)).length;
      usesOfRarestPair = Math.min(usesOfRarestPair, others);
      expected *= Math.min(1, Math.max(shareOf(phrase[at + 1]), (others - discount) / countOf(phrase[at])));
    }
    return { expected, usesOfRarestPair };
  }

  private usesOf(pair: Uint32Array): { uses: Use[]; scale: number } {
    const key = pair.join();
    if (!this.pairs.has(key))
      this.pairs.set(key, sampleUses(this.statistics.lexicon, this.space, pair, MOST_READ.pair, SAME_PHRASE));
    return this.pairs.get(key)!;
  }
}

const models = new WeakMap<TermStatistics, PhraseModel>();

export function phraseModelOf(statistics: TermStatistics): PhraseModel {
  if (!models.has(statistics)) models.set(statistics, new PhraseModel(statistics));
  return models.get(statistics)!;
}

/**
 * The most uses that have the same `words` more, before or after the phrase. A commonplace fits into any sentence,
 * but those who quote a passage go on alike.
 */
function sharedContext(uses: Use[], length: number, words: number): Use[] {
  const byContext = new Map<string, Use[]>();
  for (const use of uses) {
    for (let start = 0; start <= words; start++) {
      const context = use.forms.subarray(start, start + length + words);
      if (!context.includes(NO_FORM)) byContext.set(context.join(), [...(byContext.get(context.join()) ?? []), use]);
    }
  }
  return [...byContext.values()].reduce((most, each) => (each.length > most.length ? each : most), []);
}

/** For how many words in a row a use of the pair at `at` agrees with the phrase. */
function agreement(phrase: Uint32Array, at: number, forms: Uint32Array): number {
  let [start, end] = [at, at + 2];
  const agrees = (index: number) =>
    index >= 0 && index < phrase.length && phrase[index] === forms[index - at + SAME_PHRASE];
  while (agrees(start - 1)) start--;
  while (agrees(end)) end++;
  return end - start;
}
