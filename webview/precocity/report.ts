import type { Params, Result } from '../../src/engine/protocol';

type Ranking = Result<'precocityRanking'>;
export type Report = ReturnType<typeof withRows>;
export type ScoredWork = Report['works'][number];
export type Choices = Params<'precocityRanking'>;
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

/** The works cross the wire as columns. */
export function withRows({ columns, spans, ...rest }: Ranking) {
  const works = columns.id.map((id, place) => ({
    id,
    rank: place + 1,
    title: columns.title[place],
    authors: columns.authors[place],
    year: columns.year[place],
    words: columns.words[place],
    passages: columns.passages[place],
    novelty: columns.novelty[place],
    transience: columns.transience[place],
    precocity: columns.precocity[place],
    standing: columns.standing[place],
    rankRange: columns.rankRange[place],
    endsDropped: columns.endsDropped[place],
    phrases: columns.phrases.at(place),
    past: spans[columns.year[place]].past,
    future: spans[columns.year[place]].future,
  }));
  return { ...rest, works };
}
