import type { Params, Result } from '../../src/engine/protocol';

export type Report = Result<'precocityReport'>;
export type ScoredWork = Report['works'][number];
export type Choices = Params<'precocityReport'>;
export type Representation = Report['representation'];

export const REPRESENTATION_NAMES: Record<Representation, string> = {
  topics: 'Themes',
  embeddings: 'Meaning',
  perplexity: 'Wording',
};

/** What repeats a report's scores in a further request, whatever the settings have become since. */
export const choicesOf = ({ language, representation, windowAsked, workScore, nearestOnly }: Report): Choices => ({
  language,
  representation,
  window: windowAsked,
  workScore,
  nearestOnly,
});
