import type { Job } from '../../../base/job';
import { compareText } from '../../../language/span';
import type { Lexicon } from '../../../store/lexicon';

const COMMONEST_REMOVED = 250;

/** What a form counts as: its stem, or with a dictionary every lemma that it could be from. */
export type TermsOf = (form: number) => string[];

export interface Lemmatiser {
  lemmasOf(form: string): string[];
}

export function termsIn(lexicon: Lexicon, lemmatiser?: Lemmatiser): TermsOf {
  return (form) => {
    const lemmas = lemmatiser?.lemmasOf(lexicon.forms.word(form));
    return lemmas?.length ? lemmas : [lexicon.stems.word(lexicon.stemOfForm[form])];
  };
}

/** The terms that the paper removes. */
export async function commonestTerms(
  lexicon: Lexicon,
  lemmatiser: Lemmatiser | undefined,
  job: Job,
): Promise<string[]> {
  const counts = new Map<string, number>();
  if (lemmatiser) {
    const termsOf = termsIn(lexicon, lemmatiser);
    for (const [form, count] of lexicon.formCounts.entries()) {
      if (form % 1024 === 0) await job.yieldOrCancel();
      if (count) for (const term of termsOf(form)) counts.set(term, (counts.get(term) ?? 0) + count);
    }
  } else {
    const least = Math.max(1, lexicon.stemCounts.toSorted().at(-COMMONEST_REMOVED) ?? 0);
    lexicon.stemCounts.forEach((count, stem) => count >= least && counts.set(lexicon.stems.word(stem), count));
  }
  return [...counts]
    .sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]))
    .slice(0, COMMONEST_REMOVED)
    .map(([term]) => term);
}
