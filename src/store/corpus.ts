import { digest } from '../base/digest';
import type { Naming } from '../corpus/metadata/name-patterns';
import type { DocumentInfo, Problem, SourceDocument } from '../corpus/model';
import type { Survey } from '../corpus/survey';
import { compareText } from '../language/span';
import { Container } from './container';
import { inReadingOrder, type CorpusMemory } from './corpus-memory';
import { describeAll } from './description';
import { IndexedDocument } from './document';
import type { Lexicon } from './lexicon';
import type { Section } from './section';
import type { Shard } from './shard-folder';
import type { ShardHeader } from './shard-format';
import { worksOf, type Work } from './works';

/** One state of the corpus. It never changes, so a long job can finish on it while files are edited. */
export class Corpus {
  /** By file name, then as they stand in the file: the same however the index was built. */
  readonly documents: IndexedDocument[];
  readonly works: Work[];
  readonly problems: Problem[];
  readonly namings: Naming[];
  /** Of every document's text and metadata. */
  readonly fingerprint: string;
  private readonly sections: Section[];
  private byId?: Map<string, IndexedDocument>;
  private readonly lexicons = new Map<string, Lexicon>();

  constructor(
    private readonly shards: Shard[],
    readonly survey: Survey,
    private readonly memory: CorpusMemory,
    describe = describeAll,
  ) {
    this.sections = shards.flatMap((shard) => memory.sectionsOf(shard));
    const entries = this.sections.flatMap((section) => memory.entriesOf(section)).sort(inReadingOrder);
    const headers = entries.map(({ stored }) => stored.header);
    const described = (memory.description = describe(headers, survey, memory.description));
    this.documents = entries.map(
      ({ section, stored }, i) => new IndexedDocument(described.documents[i], section, stored),
    );
    this.namings = described.namings;
    this.works = worksOf(this.documents);
    this.problems = [
      ...survey.problems,
      ...shards.flatMap((shard) => shard.header.problems),
      ...described.problems,
    ].sort((a, b) => compareText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0));
    this.fingerprint = digest(`${described.digest} ${textFingerprint(this.documents)}`);
  }

  /** Whether it was made of just these. */
  isOf(shards: Shard[], survey: Survey): boolean {
    return survey.tables === this.survey.tables && this.hasShards(shards);
  }

  equals(other: Corpus): boolean {
    const stateOf = ({ fingerprint, problems, namings, survey }: Corpus) =>
      JSON.stringify([fingerprint, problems, namings, survey.digest]);
    return this.hasShards(other.shards) && stateOf(this) === stateOf(other);
  }

  document(id: string): IndexedDocument | undefined {
    return (this.byId ??= new Map(this.documents.map((document) => [document.info.id, document]))).get(id);
  }

  lexicon(language: string): Lexicon {
    if (!this.lexicons.has(language)) {
      const sections = this.sections.filter((section) => section.header.language === language);
      this.lexicons.set(language, this.memory.lexiconOf(language, sections));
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

  private hasShards(shards: Shard[]): boolean {
    const own = new Set(this.shards);
    return shards.length === own.size && shards.every((shard) => own.has(shard));
  }
}

/** Changes when any of these documents' words do, and not with their metadata. */
export const textFingerprint = (documents: IndexedDocument[]): string =>
  digest(documents.map(({ stored }) => stored.digest).join());
