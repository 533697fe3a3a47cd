import { digest } from '../base/digest';
import type { DocumentHeader, DocumentInfo } from '../corpus/model';
import type { Findings, Recall, Survey } from '../corpus/survey';
import { Corpus } from './corpus';
import type { CorpusMemory } from './corpus-memory';
import type { Description } from './description';
import type { ModelStore } from './models';
import type { Shard } from './shard-folder';

/** Fewer files or documents are described in no time. */
export const WORTH_KEEPING = 2000;

type Described = Omit<DocumentInfo, keyof DocumentHeader>;

/** One field of every document: its distinct values as JSON, and which each document has. */
interface Column {
  values: string;
  indices: Uint32Array;
}

interface KeptDescription extends Omit<Description, 'headers' | 'documents'> {
  columns: Record<keyof Described, Column>;
}

function columnOf(documents: DocumentInfo[], valueOf: (document: DocumentInfo) => unknown): Column {
  const distinct = new Map<string, number>();
  const indices = Uint32Array.from(documents, (document) => {
    const json = JSON.stringify(valueOf(document) ?? null);
    return distinct.get(json) ?? distinct.set(json, distinct.size).size - 1;
  });
  return { values: `[${[...distinct.keys()].join()}]`, indices };
}

/** A value that only repeats another of the document's is left out. */
function pack({ headers, documents, ...rest }: Description): KeptDescription {
  const own = (field: keyof Described, usual?: keyof DocumentInfo) =>
    columnOf(documents, (each) => (usual && each[field] === each[usual] ? null : each[field]));
  const columns = {
    id: own('id', 'file'),
    title: own('title'),
    authors: own('authors'),
    translators: own('translators'),
    workUrn: own('workUrn'),
    date: own('date'),
    birth: own('birth'),
    death: own('death'),
    convention: own('convention'),
    work: own('work', 'id'),
    workTitle: own('workTitle', 'title'),
    columns: own('columns'),
  };
  return { ...rest, columns };
}

function unpack({ columns, ...rest }: KeptDescription, headers: DocumentHeader[]): Description {
  const of = Object.fromEntries(
    Object.entries(columns).map(([field, { values, indices }]) => {
      const parsed = JSON.parse(values) as unknown[];
      return [field, (at: number) => parsed[indices[at]]];
    }),
  ) as { [Field in keyof Described]-?: (at: number) => Described[Field] };
  const documents = headers.map(({ file, key, view, language, words, ordered }, at): DocumentInfo => {
    const [id, title] = [of.id(at) ?? file, of.title(at)];
    return {
      file,
      key,
      view,
      language,
      words,
      ordered,
      id,
      title,
      authors: of.authors(at),
      translators: of.translators(at) ?? undefined,
      workUrn: of.workUrn(at) ?? undefined,
      date: of.date(at),
      birth: of.birth(at),
      death: of.death(at),
      convention: of.convention(at),
      work: of.work(at) ?? id,
      workTitle: of.workTitle(at) ?? title,
      columns: of.columns(at),
    };
  });
  return { ...rest, headers, documents };
}

/** Keeps a large corpus's metadata in the index, so that opening it again need not read its names and tables. */
export class KeptCatalogue {
  constructor(
    private readonly models: ModelStore,
    /** Of the code that reads metadata, which the index's own version does not cover. */
    private readonly code: () => string,
  ) {}

  readonly recall: Recall = async (state, files, workOut) => {
    if (files < WORTH_KEEPING) return workOut();
    const key = `${this.code()} ${state}`;
    const kept = await this.models.load<{ key: string; findings: Findings }>('survey');
    if (kept?.key === key) return kept.findings;
    const findings = workOut();
    await this.models.save('survey', { key, findings });
    return findings;
  };

  /** The first state of a corpus, described as it was last time if nothing has changed. */
  async open(shards: Shard[], survey: Survey, memory: CorpusMemory): Promise<Corpus> {
    const sections = shards.flatMap(({ header }) => header.sections);
    if (sections.reduce((sum, { documents }) => sum + documents.length, 0) < WORTH_KEEPING)
      return new Corpus(shards, survey, memory);
    const key = digest([this.code(), survey.digest, ...shards.map((shard) => shard.digest).sort()].join());
    const kept = await this.models.load<{ key: string; description: KeptDescription }>('description');
    if (kept?.key === key) return new Corpus(shards, survey, memory, (headers) => unpack(kept.description, headers));
    const corpus = new Corpus(shards, survey, memory);
    await this.models.save('description', { key, description: pack(memory.description!) });
    return corpus;
  }
}
