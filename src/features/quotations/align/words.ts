import { spellingHashes } from '../../../models/shingles/shingles';
import type { Lexicon } from '../../../store/lexicon';

/** Personal pronouns and possessives, which a quotation changes to suit its speaker. Each line counts as one stem. */
const PRONOUNS: Record<string, string[]> = {
  en: ['i me thou thee he him she we us ye you they them', 'my mine thy thine his her our your their'],
  la: ['me te se nos uos', 'mihi tibi sibi nobis uobis'],
};

/** What tracing knows of one language's words. The id after the last stands for a blank token. */
export class Words {
  readonly blankForm: number;
  readonly blankStem: number;
  readonly stemOfForm: Uint32Array;
  readonly stemHashes: Uint32Array;
  readonly isStopForm: Uint8Array;
  /** For each stem, −log₂ of its share of the corpus. */
  readonly surprisals: Float32Array;

  constructor(
    readonly lexicon: Lexicon,
    stopWords: ReadonlySet<string>,
  ) {
    const { formCounts, stemCounts, tokenCount, profile } = lexicon;
    const known = (words: string[]) => words.map((word) => lexicon.forms.find(word)).filter((form) => formCounts[form]);
    this.blankForm = formCounts.length;
    this.blankStem = stemCounts.length;
    this.stemHashes = spellingHashes(lexicon.stems);
    this.stemOfForm = lexicon.stemOfForm.slice(0, this.blankForm);
    for (const line of PRONOUNS[lexicon.language] ?? []) {
      const forms = known(line.split(' '));
      for (const form of forms) this.stemOfForm[form] = lexicon.stemOfForm[forms[0]];
    }
    const counts = new Float32Array(this.blankStem + 1);
    formCounts.forEach((count, form) => (counts[this.stemOfForm[form]] += count));
    this.surprisals = counts.map((count) => count && Math.log2(tokenCount / count));
    this.isStopForm = new Uint8Array(this.blankForm);
    for (const form of known([...stopWords].flatMap((word) => [word, word + (profile.enclitic ?? '')])))
      this.isStopForm[form] = 1;
  }
}
