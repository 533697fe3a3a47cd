import type { IndexedDocument } from './document';
import type { Lexicon } from './lexicon';

/** Finds forms in a row, whatever punctuation and line ends lie between them. */
export class PhraseSearch {
  readonly length: number;
  private readonly wanted: ArrayLike<number>;
  /** The word that is in fewest passages, by whose postings the search is led. */
  private readonly rarest: number;
  private readonly rarestStem?: number;

  /** A form of -1 is in no text. */
  constructor(lexicon: Lexicon, forms: ArrayLike<number>) {
    const stems = Array.from(forms, (form) => lexicon.stemOfForm[form]);
    const passages = stems.map((stem) => lexicon.stemPassages[stem] ?? 0);
    this.length = forms.length;
    this.wanted = Array.from(forms);
    this.rarest = passages.indexOf(Math.min(...passages));
    if (passages[this.rarest]) this.rarestStem = stems[this.rarest];
  }

  /** The first token of each occurrence in an indexed document, in order. */
  in(document: IndexedDocument): number[] {
    const { section, stored } = document;
    const found: number[] = [];
    if (this.rarestStem === undefined) return found;
    const postings = document.postingsOf(this.rarestStem);
    if (!postings.length) return found;

    const { wanted, rarest, length } = this;
    const [forms, bounds] = [document.forms(), section.passageBounds()];
    const shift = stored.firstToken + rarest;
    for (let posting = 0; posting < postings.length; posting++) {
      const passage = postings[posting];
      const last = Math.min(bounds[passage + 1] - shift - 1, forms.length - length);
      for (let start = Math.max(0, bounds[passage] - shift); start <= last; start++) {
        let word = 0;
        while (word < length && forms[start + word] === wanted[word]) {
          word++;
        }
        if (word === length) found.push(start);
      }
    }
    return found;
  }
}
