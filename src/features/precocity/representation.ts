import type { Call } from '../../context/call';
import { topicModel } from '../../models/topics/model';
import type { Tuning } from './embeddings/projection';
import { shortPassages } from './embeddings/training-pairs';
import { Passages, spansOf, type DatedWork } from './passages';
import type { Space } from './comparison/space';

export interface Representation {
  passages: Passages;
  /** None for perplexity, which has no vectors. */
  space?: Space;
  /** Each word's part in a passage's product with `direction`, where the vectors can tell. */
  contributions?: (passage: number, direction: Float64Array) => Float64Array;
  /** The name of each dimension, where they are themes. */
  themes?: string[];
  tuning?: Tuning | null;
  /** The texts have changed since the topics were learnt. */
  staleTopics?: boolean;
}

/** A representation that has not been worked out yet. */
export interface Recipe {
  /** For the provenance. Together with `stamp`, it changes whenever the representation does. */
  settings: Record<string, unknown>;
  stamp?: unknown;
  build(works: DatedWork[]): Promise<Representation>;
}

export const perplexityRecipe = (): Promise<Recipe> =>
  Promise.resolve({
    settings: {},
    build: (works) => Promise.resolve({ passages: new Passages(works, shortPassages) }),
  });

export async function topicsRecipe(call: Call, language: string, iterations?: number): Promise<Recipe> {
  const model = await topicModel(call, { language, iterations });
  const lexicon = (await call.corpus()).lexicon(language);
  const { topicCount } = model;
  const themes = model.topics.map(({ label }) => label);

  async function build(works: DatedWork[]): Promise<Representation> {
    const documents = works.flatMap((work) => work.documents);
    const mixtures = new Map((await model.mixtures(documents)).map((mixture, i) => [documents[i], mixture]));
    // Where each passage's row is: a million views would take 100 MB.
    const [tables, offsets]: [Float32Array[], number[]] = [[], []];
    const row = (passage: number) => tables[passage].subarray(offsets[passage], offsets[passage] + topicCount);
    const passages = new Passages(works, (document) => {
      const { bounds, shares, counted } = mixtures.get(document)!;
      return spansOf(bounds).filter(
        (_, chunk) => counted[chunk] && tables.push(shares) && offsets.push(chunk * topicCount),
      );
    });
    const contributions = (passage: number, direction: Float64Array) => {
      const { document, start, end } = passages.piece(passage);
      const shares = row(passage);
      // A word stands for its themes in proportion to the chance that each gave rise to it here.
      return Float64Array.from(document.forms().subarray(start, end), (form) => {
        const chances = model.wordTopics(lexicon.forms.word(form));
        let [sum, total] = [0, 0];
        for (let topic = 0; chances && topic < topicCount; topic++) {
          total += shares[topic] * chances[topic];
          sum += shares[topic] * chances[topic] * direction[topic];
        }
        return total && sum / total;
      });
    };
    return {
      passages,
      space: { distance: 'divergence', dimensions: topicCount, row },
      contributions,
      themes,
      staleTopics: model.stale,
    };
  }

  return { settings: { 'topic model': model.settings }, stamp: themes, build };
}
