import { spellingHashes } from '../../../models/shingles/shingles';
import type { Lexicon } from '../../../store/lexicon';
import type { Text } from './text';
import { KEYS, usageFor } from './usage';

/** Personal pronouns and possessives, which a quotation changes to suit its speaker. Each line counts as one stem. */
const PRONOUNS: Record<string, string[]> = {
  en: ['i me thou thee he him she we us ye you they them', 'my mine thy thine his her our your their'],
  la: ['me te se nos uos', 'mihi tibi sibi nobis uobis'],
};

/** A text's rate for a word is smoothed, as if by so many more words. */
export const PRIOR_WORDS = 30_000;

/** What tracing knows of one language's words. The id after the last stands for a blank token. */
export class Words {
  readonly blankForm: number;
  readonly blankStem: number;
  readonly stemOfForm: Uint32Array;
  readonly stemHashes: Uint32Array;
  readonly isStopForm: Uint8Array;
  readonly usage: ReturnType<typeof usageFor>;
  /** These counts are of the folder and of ordinary usage together. */
  readonly tokenCount: number;
  readonly formCounts: Float32Array;
  readonly stemCounts: Float32Array;
  /** For each stem, −log₂ of its share. */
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
    for (const [group, line] of (PRONOUNS[lexicon.language] ?? []).entries()) {
      const forms = known(line.split(' '));
      for (const form of forms) this.stemOfForm[form] = lexicon.stemOfForm[forms[0]];
      if (forms.length) this.stemHashes[this.stemOfForm[forms[0]]] = group + 1;
    }
    const usage = (this.usage = usageFor(lexicon.language, tokenCount));
    this.tokenCount = tokenCount + usage(KEYS.allWords);
    const formHashes = spellingHashes(lexicon.forms);
    this.formCounts = Float32Array.from(formCounts, (count, form) => count + usage(KEYS.form(formHashes[form])));
    const counts = new Float32Array(this.blankStem + 1);
    formCounts.forEach((count, form) => (counts[this.stemOfForm[form]] += count));
    this.stemCounts = counts.map((count, stem) => count && count + usage(KEYS.stem(this.stemHashes[stem])));
    this.surprisals = this.stemCounts.map((count) => count && Math.log2(this.tokenCount / count));
    this.isStopForm = new Uint8Array(this.blankForm);
    for (const form of known([...stopWords].flatMap((word) => [word, word + (profile.enclitic ?? '')])))
      this.isStopForm[form] = 1;
  }

  /** A word that the target often uses is no surprise in it, however rare it is elsewhere. */
  adaptTo({ stems, wordCount }: Text): void {
    const counts = new Float32Array(this.blankStem + 1);
    for (let at = 0; at < stems.length; at++) counts[stems[at]]++;
    this.surprisals.forEach((bits, stem) => {
      if (counts[stem] > 2)
        this.surprisals[stem] = Math.min(bits, Math.log2((wordCount + PRIOR_WORDS) / (counts[stem] - 2)));
    });
  }
}
