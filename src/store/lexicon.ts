import { profileOf } from '../language/languages';
import type { LanguageProfile } from '../language/profile';
import { WordTable, type PackedWords, type SavedWords } from '../language/word-table';
import { sum, withRoom } from '../numeric/arrays';
import type { Section } from './section';

/** The corpus's id for each of a section's forms and stems. */
export interface SectionIds {
  forms: Uint32Array;
  stems: Uint32Array;
}

/** A language's words, with the ids that they give to each shard's, by the shard's digest. */
export interface SavedIds {
  forms: SavedWords;
  stems: SavedWords;
  stemOfForm: Uint32Array;
  ofShards: Map<string, SectionIds>;
}

/**
 * One language's ids for forms and stems. They only grow, so they outlast edits to the corpus. They depend on the
 * order of those edits, so never save an id without its table, and never let one decide an order or a tie: use the word's text.
 */
export class WordIds {
  readonly forms: WordTable;
  readonly stems: WordTable;
  stemOfForm: Uint32Array;

  constructor(readonly saved?: SavedIds) {
    this.forms = new WordTable(saved?.forms);
    this.stems = new WordTable(saved?.stems);
    this.stemOfForm = saved?.stemOfForm ?? new Uint32Array(0);
  }

  addAll(packedForms: PackedWords, packedStems: PackedWords, stemOfForm: Uint32Array): SectionIds {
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
  readonly tokenCount: number;
  readonly passageCount: number;

  constructor(
    readonly language: string,
    private readonly ids: WordIds,
    readonly sections: Section[],
    previous?: Lexicon,
  ) {
    this.profile = profileOf(language);
    this.forms = ids.forms;
    this.stems = ids.stems;
    for (const section of sections) section.corpusIds();
    this.formCounts = new Uint32Array(this.forms.size);
    this.stemCounts = new Uint32Array(this.stems.size);
    this.stemPassages = new Uint32Array(this.stems.size);
    this.tokenCount = sum(sections.map(({ header }) => header.tokens[1]));
    this.passageCount = sum(sections.map(({ passageCount }) => passageCount));

    // After an edit, only the sections that came and went are read.
    const uncounted = new Set(sections);
    const gone = previous?.sections.filter((section) => !uncounted.has(section)) ?? [];
    if (previous && gone.length < sections.length / 2 && gone.every(({ container }) => container.isSound)) {
      this.formCounts.set(previous.formCounts);
      this.stemPassages.set(previous.stemPassages);
      for (const section of gone) this.count(section, -1);
      for (const section of previous.sections) uncounted.delete(section);
    }
    for (const section of uncounted) this.count(section, 1);
    const { formCounts, stemCounts, stemOfForm } = this;
    for (let form = 0; form < formCounts.length; form++) stemCounts[stemOfForm[form]] += formCounts[form];
  }

  get stemOfForm(): Uint32Array {
    return this.ids.stemOfForm;
  }

  private count(section: Section, sign: 1 | -1): void {
    const { formCounts, stemPassages } = this;
    const { container, header } = section;
    const { forms, stems } = section.corpusIds();
    const counts = container.read(Uint32Array, header.formCounts);
    for (let i = 0; i < forms.length; i++) formCounts[forms[i]] += sign * counts[i];
    const bounds = container.read(Uint32Array, header.postingBounds);
    for (let i = 0; i < stems.length; i++) stemPassages[stems[i]] += sign * (bounds[i + 1] - bounds[i]);
  }
}
