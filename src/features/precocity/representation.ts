import type { Job } from '../../base/job';
import type { Call } from '../../context/call';
import { topicModel } from '../../models/topics/model';
import type { PassageScores } from './comparison/comparison';
import type { Space } from './comparison/space';
import type { Cohort } from './comparison/timeline';
import type { Tuning } from './embeddings/projection';
import type { Options } from './options';
import { Passages, spansOf, within, type BodyOf, type DatedWork } from './passages';

export interface Representation {
  passages: Passages;
  /** None for perplexity, which has no vectors. */
  space?: Space;
  /** Reads scores that were computed elsewhere. */
  given?: (cohorts: Cohort[], job: Job) => Promise<PassageScores>;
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
  build(works: DatedWork[], bodyOf: BodyOf): Promise<Representation>;
}

export async function topicsRecipe(call: Call, language: string, { iterations }: Options): Promise<Recipe> {
  const model = await topicModel(call, { language, iterations });
  const { topicCount } = model;
  const themes = model.topics.map(({ label }) => label);

  async function build(works: DatedWork[], bodyOf: BodyOf): Promise<Representation> {
    const documents = works.flatMap((work) => work.documents);
    const mixtures = new Map((await model.mixtures(documents)).map((mixture, i) => [documents[i], mixture]));
    // Where each passage's row is: a million views would take 100 MB.
    const [tables, offsets]: [Float32Array[], number[]] = [[], []];
    const row = (passage: number) => tables[passage].subarray(offsets[passage], offsets[passage] + topicCount);
    const passages = new Passages(works, (document) => {
      const { bounds, shares, counted } = mixtures.get(document)!;
      const body = bodyOf(document);
      return spansOf(bounds).flatMap((span, chunk) =>
        within(body, counted[chunk] ? [span] : []).filter(
          () => tables.push(shares) && offsets.push(chunk * topicCount),
        ),
      );
    });
    const space = { distance: 'divergence', dimensions: topicCount, row } as const;
    return { passages, space, themes, staleTopics: model.stale };
  }

  return { settings: { 'topic model': model.settings }, stamp: themes, build };
}
