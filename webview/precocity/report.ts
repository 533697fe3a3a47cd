import type { Params, Result } from '../../src/engine/protocol';

export type Report = Result<'precocityReport'>;
export type ScoredWork = Report['works'][number];
export type Choices = Params<'precocityReport'>;
export type Representation = Report['representation'];

export const REPRESENTATION_NAMES: Record<Representation, string> = {
  perplexity: 'Wording',
  topics: 'Themes',
  embeddings: 'Meaning',
};

/** What repeats a report's scores in a further request, whatever the settings have become since. */
export function choicesOf(report: Report): Choices {
  const { language, representation, windowAsked, workScore, nearestOnly, published } = report;
  return { language, representation, window: windowAsked, workScore, nearestOnly, published };
}
