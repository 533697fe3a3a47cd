import { compareText } from '../language/span';
import type { Description } from './description';
import { Lexicon, WordIds, type SavedIds } from './lexicon';
import type { ModelStore } from './models';
import { Section } from './section';
import type { Shard } from './shard-folder';
import type { SectionHeader, StoredDocument } from './shard-format';
import { ShardWriter } from './shard-writer';

interface Entry {
  section: Section;
  stored: StoredDocument;
  order: string;
}

/** Part 2 comes before part 10. */
const readingOrder = (file: string) => file.replace(/\d+/g, (digits) => digits.padStart(12, '0'));

export const inReadingOrder = (a: Entry, b: Entry): number =>
  compareText(a.order, b.order) ||
  compareText(a.stored.header.file, b.stored.header.file) ||
  // Texts are written in the order in which they were read.
  a.stored.text.bytes[0] - b.stored.text.bytes[0] ||
  a.stored.body.start - b.stored.body.start;

/** With fewer shards of a language, their words are joined in no time. */
const WORTH_SAVING = 4;
/** Saved ids serve until this share of the shards has come or gone. */
const MOST_CHANGED = 1 / 4;

const nameOfIds = (language: string) => `word ids ${language}`;

/** What one state of the corpus hands on to the next, so that an edit costs only its own shard, and reopening less. */
export class CorpusMemory {
  readonly draftWriter = new ShardWriter();
  description?: Description;
  private readonly ids = new Map<string, WordIds>();
  private readonly lexicons = new Map<string, Lexicon>();
  private readonly sections = new WeakMap<SectionHeader, Section>();
  private readonly entries = new WeakMap<Section, Entry[]>();

  constructor(private readonly models?: ModelStore) {}

  /** Takes up the word ids that an earlier process saved. Call it before anything else. */
  async restore(shards: Shard[]): Promise<void> {
    const languages = shards.flatMap(({ header }) => header.sections.map(({ language }) => language));
    for (const language of new Set(languages)) {
      const own = shards.filter(({ header }) => header.sections.some((section) => section.language === language));
      const saved = own.length >= WORTH_SAVING && (await this.models?.load<SavedIds>(nameOfIds(language)));
      if (!saved) continue;
      const common = own.filter(({ digest }) => saved.ofShards.has(digest)).length;
      if (common >= (1 - MOST_CHANGED) * Math.max(own.length, saved.ofShards.size))
        this.ids.set(language, new WordIds(saved));
    }
  }

  sectionsOf(shard: Shard): Section[] {
    return shard.header.sections.map((header) => {
      if (!this.sections.has(header)) {
        this.sections.set(header, new Section(shard, header, () => this.idsOf(header.language)));
      }
      return this.sections.get(header)!;
    });
  }

  entriesOf(section: Section): Entry[] {
    if (!this.entries.has(section)) {
      const entries = section.header.documents.map((stored) => ({
        section,
        stored,
        order: readingOrder(stored.header.file),
      }));
      this.entries.set(section, entries.sort(inReadingOrder));
    }
    return this.entries.get(section)!;
  }

  lexiconOf(language: string, sections: Section[]): Lexicon {
    const last = this.lexicons.get(language);
    const lexicon = new Lexicon(language, this.idsOf(language), sections, last);
    this.lexicons.set(language, lexicon);
    if (!last && !this.idsOf(language).saved && sections.length >= WORTH_SAVING) {
      void this.models?.save(nameOfIds(language), {
        forms: lexicon.forms.saved(),
        stems: lexicon.stems.saved(),
        stemOfForm: lexicon.stemOfForm.subarray(0, lexicon.forms.size),
        ofShards: new Map(sections.map((section) => [section.container.digest, section.corpusIds()])),
      } satisfies SavedIds);
    }
    return lexicon;
  }

  private idsOf(language: string): WordIds {
    if (!this.ids.has(language)) this.ids.set(language, new WordIds());
    return this.ids.get(language)!;
  }
}
