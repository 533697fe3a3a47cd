import { LRUCache } from 'lru-cache';
import type { DocumentInfo } from '../../../corpus/model';
import { lastAtMost } from '../../../numeric/arrays';
import { formsAround } from '../query/forms-around';
import type { TermStatistics } from '../query/term-statistics';
import { SearchSpace, wholeOf, type Candidate } from '../retrieve/retriever';

/** The uses of a pair of words that are read. More are sampled. */
const MOST_READ = 120;
/** The passages of the rarer word that are looked up among the other's. More are sampled. */
const MOST_LOOKED_UP = 3000;
/** In words: a use that agrees with the phrase so far is a use of the phrase, and no evidence of ordinary language. */
const SAME_PHRASE = 5;
/** In words. Chance is reckoned in at least so many, so that a small corpus does not make every phrase rare. */
const LANGUAGE = 10_000_000;
const FEWEST_USES = 3;
const FEWEST_WORDS = 100_000;
/** In a small corpus, so many uses of a pair may be echoes of one another, and say nothing of the language. */
const DISCOUNT = 2;
/** However rare a stop word is in a small corpus, it is common in the language. */
const LEAST_SHARE_OF_STOP_WORD = 0.003;

interface Use {
  author: string;
  /** From `SAME_PHRASE` words before the pair to as many after it. */
  forms: Uint32Array;
}

export interface PhraseRarity {
  /** How often ordinary language would give the phrase. */
  expected: number;
  /** Those who have it, so far as the sample shows. */
  authors: Set<string>;
  /** Its uses in ten million words, or 0 where too few were sampled to say. */
  frequency: number;
}

export const authorOf = ({ authors, work }: DocumentInfo): string => authors[0] ?? work;

/** How rare a run of words is in one language, by a bigram model of the corpus that is counted as it is needed. */
class PhraseModel {
  readonly authorCount: number;
  private readonly space: SearchSpace;
  private readonly pairs = new LRUCache<string, { uses: Use[]; scale: number }>({ max: 500 });

  constructor(private readonly statistics: TermStatistics) {
    const ordered = statistics.documents.filter(({ info }) => info.ordered && info.words);
    this.space = new SearchSpace([ordered.map(wholeOf)]);
    this.authorCount = new Set(ordered.map(({ info }) => authorOf(info))).size;
  }

  /** The phrase's own uses are left out of the model, or a famous quotation would seem an ordinary thing to say. */
  rarityOf(phrase: Uint32Array): PhraseRarity {
    const { formCounts, tokenCount, stemOfForm } = this.statistics.lexicon;
    const countOf = (form: number) => formCounts[form] || 1;
    const shareOf = (form: number) =>
      Math.max(
        countOf(form) / Math.max(tokenCount, FEWEST_WORDS),
        this.statistics.isStop(stemOfForm[form]) ? LEAST_SHARE_OF_STOP_WORD : 0,
      );
    const discount = DISCOUNT * Math.max(0, 1 - tokenCount / LANGUAGE);
    const authors = new Set<string>();
    let expected = Math.max(LANGUAGE, tokenCount) * shareOf(phrase[0]);
    let best = { scale: Infinity, uses: 0 };
    for (let at = 0; at + 1 < phrase.length; at++) {
      const { uses, scale } = this.usesOf(phrase[at], phrase[at + 1]);
      let others = 0;
      for (const { author, forms } of uses) {
        if (agreement(phrase, at, forms) >= Math.min(phrase.length, SAME_PHRASE)) authors.add(author);
        else others++;
      }
      if (scale < best.scale) best = { scale, uses: uses.length - others };
      expected *= Math.min(1, Math.max(shareOf(phrase[at + 1]), (scale * others - discount) / countOf(phrase[at])));
    }
    const frequency =
      best.uses < FEWEST_USES ? 0 : (best.scale * best.uses * LANGUAGE) / Math.max(LANGUAGE, tokenCount);
    return { expected, authors, frequency };
  }

  /** Each use stands for `scale` in the corpus. */
  private usesOf(first: number, second: number): { uses: Use[]; scale: number } {
    const key = `${first} ${second}`;
    let known = this.pairs.get(key);
    if (!known) {
      const { positions, stride } = this.passagesWithBoth(first, second);
      const step = Math.ceil(positions.length / MOST_READ) || 1;
      const uses = positions
        .filter((_, index) => index % step === 0)
        .flatMap((position) => usesIn(this.space.candidateAt(position), first, second));
      this.pairs.set(key, (known = { uses, scale: stride * step }));
    }
    return known;
  }

  private passagesWithBoth(...forms: number[]): { positions: number[]; stride: number } {
    const { stemOfForm, stemPassages } = this.statistics.lexicon;
    const [rarer, commoner] = forms
      .map((form) => stemOfForm[form])
      .sort((a, b) => (stemPassages[a] ?? 0) - (stemPassages[b] ?? 0));
    const stride = Math.ceil(stemPassages[rarer] / MOST_LOOKED_UP) || 1;
    const positions: number[] = [];
    for (const [section, { members }] of this.space.sections) {
      const [few, many] = [section.passagesWith(rarer), section.passagesWith(commoner)];
      for (let i = 0, member = 0, at = 0; i < few.length && member < members.length; i++) {
        while (member < members.length - 1 && members[member].end <= few[i]) member++;
        const { start, end, position } = members[member];
        // Sampled by position, which does not depend on how the index was built.
        if (few[i] < start || few[i] >= end || (position + few[i] - start) % stride) continue;
        at = Math.max(0, lastAtMost(many, few[i], at));
        if (many[at] === few[i]) positions.push(position + few[i] - start);
      }
    }
    return { positions: positions.sort((a, b) => a - b), stride };
  }
}

const models = new WeakMap<TermStatistics, PhraseModel>();

export function phraseModelOf(statistics: TermStatistics): PhraseModel {
  if (!models.has(statistics)) models.set(statistics, new PhraseModel(statistics));
  return models.get(statistics)!;
}

function usesIn({ source: { document }, passage }: Candidate, first: number, second: number): Use[] {
  const tokens = document.tokensOfPassages(passage, passage + 1);
  const forms = formsAround(document, tokens, SAME_PHRASE);
  const uses = [];
  for (let at = SAME_PHRASE; at < forms.length - SAME_PHRASE - 1; at++) {
    if (forms[at] === first && forms[at + 1] === second)
      uses.push({ author: authorOf(document.info), forms: forms.subarray(at - SAME_PHRASE, at + 2 + SAME_PHRASE) });
  }
  return uses;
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
