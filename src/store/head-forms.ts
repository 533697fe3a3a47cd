import { compareText } from '../language/span';
import type { Lexicon } from './lexicon';
import { usualSpellings } from './spellings';
import type { Work } from './works';

export type CountBy = 'form' | 'stem';

/** For each form, the form under which it is counted: itself, or the commonest form of its stem. */
export function headForms({ forms, formCounts, stemOfForm, stems }: Lexicon, by: CountBy): Uint32Array {
  const heads = new Uint32Array(formCounts.length).map((_, form) => form);
  if (by === 'form') return heads;
  const best = new Int32Array(stems.size).fill(-1);
  for (let form = 0; form < heads.length; form++) {
    const rival = best[stemOfForm[form]];
    const lead =
      rival < 0 ? 1 : formCounts[form] - formCounts[rival] || compareText(forms.word(rival), forms.word(form));
    if (lead > 0) best[stemOfForm[form]] = form;
  }
  return heads.map((form) => best[stemOfForm[form]]);
}

/** Writes runs of forms as the texts do. All that will be asked for must be in `phrases`. */
export function speller(lexicon: Lexicon, works: Work[], phrases: number[][]): (forms: number[]) => string {
  const documents = works.flatMap((work) => work.documents);
  const usual = usualSpellings(documents, phrases.flat());
  return (forms) => forms.map((form) => usual.get(form) ?? lexicon.forms.word(form)).join(' ');
}
