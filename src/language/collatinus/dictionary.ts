import { WordTable } from '../word-table';
import type { CompiledLexicon } from './compile';
import { likenesses } from './senses';

export interface Entry {
  /** With its quantities. */
  headword: string;
  /** `regis, m.` */
  parts: string;
  /** In English; empty where the lexicon has none. */
  gloss: string;
}

const LONGEST_ENDING = 14;
const LEAST_LIKENESS = 0.45;
const MOST_SYNONYMS = 12;

/** Spellings that the models leave out, with the one that they have. */
const CONTRACTIONS: [RegExp, string][] = [
  [/([aeo])(r(?:unt|a[mst]|ant|i[mst]|int|[ai](?:mus|tis)|o))$/, '$1ue$2'],
  [/([aeio])(sse(?:[mst]|nt|mus|tis)?|stis?)$/, '$1ui$2'],
  [/i(it|er(?:unt|e|a[mst]|ant|i[mst]|int))$/, 'iu$1'],
  [/uo([msn]t?)$/, 'uu$1'],
  [/(?<=[^i])i$/, 'ii'],
];
const ENCLITIC = /(?<=.)(?:que|ne|ue|st)$/;

/** A lemma is named by its key in the lexicon, such as `rex` or `volo2`. */
export class Dictionary {
  private readonly keys = new WordTable();
  private readonly radicals = new WordTable();

  constructor(
    private readonly lexicon: CompiledLexicon,
    /** Changes when the lexicon's files do. */
    readonly fingerprint: string,
  ) {
    this.keys.addAll(lexicon.keys);
    this.radicals.addAll(lexicon.radicals);
  }

  get size(): number {
    return this.keys.size;
  }

  /** Every lemma that a folded form could be from, the commonest first. Rare words count only where no other fits. */
  lemmasOf(form: string): string[] {
    let lemmas = this.inAnySpelling(form);
    const isCommon = (lemma: number) => lemma < this.lexicon.firstRare;
    if (!lemmas.some(isCommon) && ENCLITIC.test(form)) lemmas.push(...this.inAnySpelling(form.replace(ENCLITIC, '')));
    if (lemmas.some(isCommon)) lemmas = lemmas.filter(isCommon);
    return [...new Set(lemmas)].sort((a, b) => a - b).map((lemma) => this.keys.word(lemma));
  }

  glossOf(lemma: string): Entry | undefined {
    const id = this.keys.find(lemma);
    if (id < 0) return undefined;
    const { bytes, bounds } = this.lexicon.entries;
    const [headword, parts, gloss] = new TextDecoder().decode(bytes.subarray(bounds[id], bounds[id + 1])).split('\n');
    return { headword, parts, gloss };
  }

  /** Lemmas of the same part of speech with much the same gloss: the likest first, and of equals the commonest. */
  synonymsOf(lemma: string): string[] {
    const id = this.keys.find(lemma);
    if (id < 0) return [];
    const { senses, partsOfSpeech } = this.lexicon;
    return [...likenesses(senses, id)]
      .filter(([other, likeness]) => likeness >= LEAST_LIKENESS && partsOfSpeech[other] === partsOfSpeech[id])
      .sort((a, b) => b[1] - a[1] || a[0] - b[0])
      .slice(0, MOST_SYNONYMS)
      .map(([other]) => this.keys.word(other));
  }

  private inAnySpelling(form: string): number[] {
    const lemmas = this.inflectedAs(form);
    for (const [pattern, full] of CONTRACTIONS) {
      if (pattern.test(form)) lemmas.push(...this.inflectedAs(form.replace(pattern, full)));
    }
    return lemmas;
  }

  private inflectedAs(form: string): number[] {
    const { endings, irregular, uses } = this.lexicon;
    const lemmas = [...(irregular.get(form) ?? [])];
    for (let cut = Math.max(0, form.length - LONGEST_ENDING); cut <= form.length; cut++) {
      const sets = endings.get(form.slice(cut));
      const radical = sets ? this.radicals.find(form.slice(0, cut)) : -1;
      if (radical < 0) continue;
      for (let use = uses.bounds[radical]; use < uses.bounds[radical + 1]; use++) {
        if (sets!.has(uses.endingSets[use])) lemmas.push(uses.lemmas[use]);
      }
    }
    return lemmas;
  }
}
