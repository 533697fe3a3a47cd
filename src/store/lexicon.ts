import { profileOf } from '../language/languages';
import type { LanguageProfile } from '../language/profile';
import { WordTable, type PackedWords } from '../language/word-table';
import { withRoom } from '../numeric/arrays';
import type { Section } from './section';

/**
 * One language's ids for forms and stems. They only grow, so they outlast edits to the corpus. They depend on the
 * order of those edits, so never save an id, and never let one decide an order or a tie: use the word's text.
 */
export class WordIds {
  readonly forms = new WordTable();
  readonly stems = new WordTable();
  stemOfForm = new Uint32Array(0);

  addAll(packedForms: PackedWords, packedStems: PackedWords, stemOfForm: Uint32Array) {
    const forms = this.forms.addAll(packedForms);
    const stems = this.stems.addAll(packedStems);
    this.stemOfForm = withRoom(this.stemOfForm, this.forms.size);
    for (let i = 0; i < forms.length; i++) this.stemOfForm[forms[i]] = stems[stemOfForm[i]];
    return { forms, stems };
  }
}

/** The words of one language in one state of the corpus. A word of a draft may have an id past the end of the counts. */
export class Lexicon {
  readonly profile: LanguageProfile;
  readonly forms: WordTable;
  readonly stems: WordTable;
  readonly formCounts: Uint32Array;
  readonly stemCounts: Uint32Array;
  /** How many passages hold each stem. */
  readonly stemPassages: Uint32Array;
  readonly tokenCount: number = 0;
  readonly passageCount: number = 0;

  constructor(
    readonly language: string,
    private readonly ids: WordIds,
    readonly sections: Section[],
  ) {
    this.profile = profileOf(language);
    this.forms = ids.forms;
    this.stems = ids.stems;
    for (const section of sections) section.corpusIds();
    this.formCounts = new Uint32Array(this.forms.size);
    this.stemCounts = new Uint32Array(this.stems.size);
    this.stemPassages = new Uint32Array(this.stems.size);
    for (const section of sections) {
      const { container, header } = section;
      const { forms, stems } = section.corpusIds();
      const counts = container.read(Uint32Array, header.formCounts);
      for (let i = 0; i < forms.length; i++) this.formCounts[forms[i]] += counts[i];
      const bounds = container.cached(Uint32Array, header.postingBounds);
      for (let i = 0; i < stems.length; i++) this.stemPassages[stems[i]] += bounds[i + 1] - bounds[i];
      this.tokenCount += header.tokens[1];
      this.passageCount += section.passageCount;
    }
    for (let form = 0; form < this.formCounts.length; form++)
      this.stemCounts[ids.stemOfForm[form]] += this.formCounts[form];
  }

  get stemOfForm(): Uint32Array {
    return this.ids.stemOfForm;
  }
}
