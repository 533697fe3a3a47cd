import type { Settings } from '../../context/settings';
import type { WorkScoreRule } from './ranking/work-scores';

export const REPRESENTATIONS = ['topics', 'embeddings', 'perplexity'] as const;
export type RepresentationName = (typeof REPRESENTATIONS)[number];

/** What a report may choose for itself; the rest comes from the settings. */
export interface Choices {
  language?: string;
  representation?: RepresentationName;
  /** 0 lets Lectio choose. */
  window?: number;
  workScore?: WorkScoreRule;
  nearestOnly?: boolean;
  /** Of the topic model's sampler. */
  iterations?: number;
}

export function optionsOf(settings: Settings, choices: Choices) {
  const representation =
    choices.representation ?? (settings.get('lectio.precocity.representation') as RepresentationName);
  return {
    representation,
    window: choices.window ?? settings.get('lectio.precocity.window'),
    workScore: choices.workScore ?? (settings.get('lectio.precocity.workScore') as WorkScoreRule),
    nearestOnly:
      representation !== 'perplexity' && (choices.nearestOnly ?? settings.get('lectio.precocity.nearestOnly')),
    dropEnds: settings.get('lectio.precocity.dropEnds'),
    scholarship: settings.get('lectio.precocity.scholarship'),
  };
}

export type Options = ReturnType<typeof optionsOf>;
