import { basename } from 'node:path';
import type { Job } from '../../../base/job';
import type { Call } from '../../../context/call';
import { wordVectors } from '../../../models/vectors/corpus-vectors';
import { seededRandom } from '../../../numeric/random';
import { textFingerprint } from '../../../store/corpus';
import type { IndexedDocument } from '../../../store/document';
import { personalNames } from '../exclusions/names';
import { Passages, shortPassages, within, type BodyOf, type DatedWork } from '../passages';
import type { Recipe, Representation } from '../representation';
import type { Space } from '../comparison/space';
import { encodeWithModel, findEncoder } from './encoders';
import { importVectors } from './imported';
import { learnProjection, project, rowOf, type Vectors } from './projection';
import { trainingPairs, type Excerpt } from './training-pairs';
import { WordEncoder } from './word-encoder';

/** Raise this when tuning changes, so that kept vectors are worked out again. */
const REVISION = 3;
/** A pretrained encoder must read the second of each pair afresh, which is slow. */
const MOST_PAIRS = { words: 8000, onnx: 2000 };

const spaceOf = (vectors: Vectors): Space => ({
  distance: 'cosine',
  dimensions: vectors.dimensions,
  row: (passage) => rowOf(vectors, passage),
});

export async function embeddingsRecipe(call: Call, language: string): Promise<Recipe> {
  const name = call.settings.get('lectio.precocity.encoder').trim();
  const source = findEncoder(call, name);
  const corpus = await call.corpus();
  const lexicon = corpus.lexicon(language);

  function kept<Value extends object>({ works }: Passages, build: (job: Job) => Promise<Value>): Promise<Value> {
    const texts = [textFingerprint(corpus.documents), works.map(({ documents }) => textFingerprint(documents))];
    return call.workspace.models.keep(
      `passage vectors ${language} ${source.kind}`,
      [REVISION, source, call.seed, texts],
      call.job,
      build,
    );
  }

  const tuned = (passages: Passages, mostPairs: number, encode: (excerpts: Excerpt[], job: Job) => Promise<Vectors>) =>
    kept(passages, async (job) => {
      job.report('Encoding passages');
      const random = seededRandom(call.seed);
      const pairs = trainingPairs(passages, await personalNames(passages.works, lexicon, job), mostPairs, random);
      const pieces = Array.from({ length: passages.count }, (_, passage) => passages.piece(passage));
      const { dimensions, values } = await encode([...pieces, ...pairs.flat()], job);
      const vectors = { dimensions, values: values.subarray(0, pieces.length * dimensions) };
      const projection = await learnProjection(
        vectors,
        { dimensions, values: values.subarray(vectors.values.length) },
        random,
        job,
      );
      await project(vectors, projection, job);
      return { vectors, tuning: projection.tuning };
    });

  async function build(works: DatedWork[], bodyOf: BodyOf): Promise<Representation> {
    const cut = (document: IndexedDocument) => within(bodyOf(document), shortPassages(document));
    if (source.kind === 'words') {
      const encoder = new WordEncoder(await wordVectors(call, language), lexicon);
      const passages = new Passages(works, (document) =>
        cut(document).filter((span) => encoder.knowsAny({ document, ...span })),
      );
      if (!passages.count) return { passages };
      const { vectors, tuning } = await tuned(passages, MOST_PAIRS.words, (excerpts, job) =>
        encoder.encode(excerpts, job),
      );
      return { passages, space: spaceOf(vectors), tuning };
    }
    const passages = new Passages(works, cut);
    if (source.kind === 'imported')
      return { passages, space: spaceOf(await kept(passages, (job) => importVectors(source.path, passages, job))) };
    const { vectors, tuning } = await tuned(passages, MOST_PAIRS.onnx, (excerpts, job) =>
      encodeWithModel(call, source.model, excerpts, lexicon, job),
    );
    return { passages, space: spaceOf(vectors), tuning };
  }

  const encoder = { words: 'word vectors', imported: `vectors from ${basename(name)}`, onnx: basename(name) }[
    source.kind
  ];
  const reading = source.kind === 'onnx' ? { 'encoder limit': source.model.limit, pooling: source.model.pooling } : {};
  return { settings: { encoder, ...reading }, stamp: source, build };
}
