import type { DocumentInfo, Problem, SourceDocument } from '../corpus/model';
import type { Survey } from '../corpus/survey';
import { compareText } from '../language/span';
import { Container } from './container';
import { digest } from './digest';
import { IndexedDocument } from './document';
import { Lexicon, WordIds } from './lexicon';
import { Section } from './section';
import type { Shard } from './shard-folder';
import type { SectionHeader, ShardHeader } from './shard-format';
import { ShardWriter } from './shard-writer';
import { worksOf, type Work } from './works';

/** What one state of the corpus hands on to the next, so that an edit costs only its own shard. */
export class CorpusMemory {
  readonly draftWriter = new ShardWriter();
  /** The latest of each language. */
  readonly lexicons = new Map<string, Lexicon>();
  private readonly ids = new Map<string, WordIds>();
  private readonly sections = new WeakMap<SectionHeader, Section>();

  idsOf(language: string): WordIds {
    if (!this.ids.has(language)) this.ids.set(language, new WordIds());
    return this.ids.get(language)!;
  }

  sectionsOf(shard: Shard): Section[] {
    return shard.header.sections.map((header) => {
      if (!this.sections.has(header))
        this.sections.set(header, new Section(shard, header, this.idsOf(header.language)));
      return this.sections.get(header)!;
    });
  }
}

/** Part 2 comes before part 10. */
const readingOrder = (file: string) => file.replace(/\d+/g, (digits) => digits.padStart(12, '0'));

/** One state of the corpus. It never changes, so a long job can finish on it while files are edited. */
export class Corpus {
  /** By file name, then as they stand in the file: the same however the index was built. */
  readonly documents: IndexedDocument[];
  readonly works: Work[];
  readonly problems: Problem[];
  /** Of every document's text and metadata. */
  readonly fingerprint: string;
  private readonly sections: Section[];
  private readonly byId: Map<string, IndexedDocument>;
  private readonly lexicons = new Map<string, Lexicon>();

  constructor(
    private readonly shards: Shard[],
    readonly survey: Survey,
    private readonly memory: CorpusMemory,
  ) {
    this.sections = shards.flatMap((shard) => memory.sectionsOf(shard));
    const entries = this.sections
      .flatMap((section) =>
        section.header.documents.map((stored) => ({ section, stored, order: readingOrder(stored.header.file) })),
      )
      .sort(
        (a, b) =>
          compareText(a.order, b.order) ||
          compareText(a.stored.header.file, b.stored.header.file) ||
          // Texts are written in the order in which they were read.
          a.stored.text.bytes[0] - b.stored.text.bytes[0] ||
          a.stored.body.start - b.stored.body.start,
      );
    const described = survey.describe(entries.map(({ stored }) => stored.header));
    this.documents = entries.map(
      ({ section, stored }, i) => new IndexedDocument(described.documents[i], section, stored),
    );
    this.byId = new Map(this.documents.map((document) => [document.info.id, document]));
    this.works = worksOf(this.documents);
    this.problems = [
      ...survey.problems,
      ...shards.flatMap((shard) => shard.header.problems),
      ...described.problems,
    ].sort((a, b) => compareText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0));
    this.fingerprint = digest(JSON.stringify(this.documents.map(({ info, stored }) => [info, stored.digest])));
  }

  equals(other: Corpus): boolean {
    const stateOf = ({ fingerprint, problems, survey }: Corpus) =>
      JSON.stringify([fingerprint, problems, survey.tables]);
    const shards = new Set(other.shards);
    return this.shards.every((shard) => shards.has(shard)) && stateOf(this) === stateOf(other);
  }

  document(id: string): IndexedDocument | undefined {
    return this.byId.get(id);
  }

  lexicon(language: string): Lexicon {
    if (!this.lexicons.has(language)) {
      const sections = this.sections.filter((section) => section.header.language === language);
      const lexicon = new Lexicon(language, this.memory.idsOf(language), sections, this.memory.lexicons.get(language));
      this.lexicons.set(language, lexicon);
      this.memory.lexicons.set(language, lexicon);
    }
    return this.lexicons.get(language)!;
  }

  /** Indexes typed or unsaved text in memory, with the corpus's word ids but without adding to its counts. */
  draft(file: string, source: SourceDocument, saved?: DocumentInfo): IndexedDocument {
    const reading = { documents: [source], problems: [] };
    const bytes = this.memory.draftWriter.write([{ file: { file, size: 0, instructions: {}, digest: null }, reading }]);
    const [section] = this.memory.sectionsOf(Container.inMemory<ShardHeader>(bytes));
    section.corpusIds();
    const [stored] = section.header.documents;
    const { language, words } = stored.header;
    const info = saved ?? this.survey.describe([stored.header]).documents[0];
    return new IndexedDocument({ ...info, language, words }, section, stored);
  }
}

/** Changes when any of these documents' words do, and not with their metadata. */
export const textFingerprint = (documents: IndexedDocument[]): string =>
  digest(documents.map(({ stored }) => stored.digest).join());
