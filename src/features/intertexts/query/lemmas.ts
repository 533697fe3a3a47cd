import type { Job } from '../../../base/job';
import type { Dictionary } from '../../../language/collatinus/dictionary';
import { compareText } from '../../../language/span';
import { topIndices } from '../../../numeric/arrays';
import type { Lexicon } from '../../../store/lexicon';

const MOST_FORMS = 150_000;
const MOST_SYNONYMS = 8;
/** A lemma counts for a stem if it can account for this share of the stem's uses. */
const LEAST_SHARE = 0.15;

/** Stems that a dictionary joins: by a lemma that both may have, or by lemmas whose glosses agree. */
export class Lemmas {
  private readonly usesByStem = new Map<number, Map<string, number>>();
  private readonly stemsByLemma = new Map<string, number[]>();

  private constructor(
    private readonly lexicon: Lexicon,
    private readonly dictionary: Dictionary,
  ) {}

  static async of(lexicon: Lexicon, dictionary: Dictionary, job: Job): Promise<Lemmas> {
    const lemmas = new Lemmas(lexicon, dictionary);
    const { formCounts, stemOfForm } = lexicon;
    const commonest = topIndices(formCounts, MOST_FORMS + 1, 0);
    const cut = formCounts[commonest[MOST_FORMS]] ?? 0;
    for (const [index, form] of commonest.entries()) {
      if (formCounts[form] <= cut) break;
      if (index % 1000 === 0) await job.yieldOrCancel();
      const uses = lemmas.usesByStem.get(stemOfForm[form]) ?? new Map<string, number>();
      lemmas.usesByStem.set(stemOfForm[form], uses);
      for (const lemma of dictionary.lemmasOf(lexicon.forms.word(form)))
        uses.set(lemma, (uses.get(lemma) ?? 0) + formCounts[form]);
    }
    for (const stem of lemmas.usesByStem.keys()) {
      for (const lemma of lemmas.lemmasOf(stem))
        lemmas.stemsByLemma.set(lemma, [...(lemmas.stemsByLemma.get(lemma) ?? []), stem]);
    }
    return lemmas;
  }

  sameLemma(stem: number): number[] {
    return this.stemsOf(this.lemmasOf(stem), stem);
  }

  synonyms(stem: number): number[] {
    return this.stemsOf(
      this.lemmasOf(stem).flatMap((lemma) => this.dictionary.synonymsOf(lemma).slice(0, MOST_SYNONYMS)),
      stem,
    );
  }

  private lemmasOf(stem: number): string[] {
    const least = LEAST_SHARE * this.lexicon.stemCounts[stem];
    return [...(this.usesByStem.get(stem) ?? [])].filter(([, uses]) => uses >= least).map(([lemma]) => lemma);
  }

  private stemsOf(lemmas: string[], except: number): number[] {
    const { stems } = this.lexicon;
    return [...new Set(lemmas.flatMap((lemma) => this.stemsByLemma.get(lemma) ?? []))]
      .filter((stem) => stem !== except)
      .sort((a, b) => compareText(stems.word(a), stems.word(b)));
  }
}
