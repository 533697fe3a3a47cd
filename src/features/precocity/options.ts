import type { Settings } from '../../context/settings';
import type { WorkScoreRule } from './ranking/work-scores';

export const REPRESENTATIONS = ['topics', 'embeddings', 'perplexity'] as const;
export type RepresentationName = (typeof REPRESENTATIONS)[number];

/** As the scholar reads them. */
export const COMPARED_BY: Record<RepresentationName, string> = {
  topics: 'themes',
  embeddings: 'meaning',
  perplexity: 'wording',
};

/** What a report may choose for itself; the rest comes from the settings. */
export interface Choices {
  language?: string;
  representation?: RepresentationName;
  /** 0 lets Lectio choose. */
  window?: number;
  workScore?: WorkScoreRule;
  nearestOnly?: boolean;
  /** Exactly as in the paper. */
  published?: boolean;
  /** Ignores a file of perplexities in the settings. */
  ownModels?: boolean;
  /** Of the topic model's sampler. */
  iterations?: number;
}

export function optionsOf(settings: Settings, choices: Choices) {
  const representation =
    choices.representation ?? (settings.get('lectio.precocity.representation') as RepresentationName);
  const perplexities =
    representation === 'perplexity' && !choices.ownModels ? settings.get('lectio.precocity.perplexities').trim() : '';
  const hasVectors =
    representation === 'embeddings' && /\.jsonl$/i.test(settings.get('lectio.precocity.encoder').trim());
  return {
    representation,
    perplexities,
    // What was computed elsewhere is used as it stands.
    published: Boolean(perplexities) || hasVectors || (choices.published ?? settings.get('lectio.precocity.published')),
    iterations: choices.iterations,
    window: choices.window ?? settings.get('lectio.precocity.window'),
    workScore: choices.workScore ?? (settings.get('lectio.precocity.workScore') as WorkScoreRule),
    nearestOnly:
      representation !== 'perplexity' && (choices.nearestOnly ?? settings.get('lectio.precocity.nearestOnly')),
    dropEnds: settings.get('lectio.precocity.dropEnds'),
    scholarship: settings.get('lectio.precocity.scholarship'),
  };
}

export type Options = ReturnType<typeof optionsOf>;
