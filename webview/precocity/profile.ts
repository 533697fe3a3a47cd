import * as Plot from '@observablehq/plot';
import { html } from 'lit';
import type { Result } from '../../src/engine/protocol';
import type { Reason } from '../../src/features/precocity/api';
import { concordanceLink, placeLink } from '../components/controls';
import { fetched } from '../components/fetched';
import { figure } from '../components/figure';
import { section, sideBySide } from '../components/layout';
import { table } from '../components/table';
import { shortened, whole, yearSpan } from '../shared/format';
import { act, ask } from '../shared/host';
import { choicesOf, type Report, type ScoredWork } from './report';

type Profile = Result<'precocityProfile'>;
type Passage = Profile['passages'][number];

const QUOTED = 3;

const standingOf = ({ percentile }: Passage) =>
  percentile === 100 ? 'ahead of all its contemporaries' : `ahead of ${Math.floor(percentile)}% of its contemporaries`;

const phrasesOf = ({ phrases }: Passage) => phrases.map(({ phrase }) => phrase).join(', ');

const chartOf = (work: ScoredWork, { passages, contemporaries, median }: Profile) =>
  figure<Passage>({
    title: 'From start to end',
    finding: `Each passage of ${shortened(work.title, 60)} against what is usual in ${contemporaries}. The solid bars make the work’s score${work.endsDropped ? ', which leaves out its first and last tenth' : ''}.`,
    onPick: ({ place }) => act('openPlace', place),
    data: () => ({
      columns: ['Passage', 'Novelty', 'Transience', 'Precocity', 'Percentile', 'In the score', 'Telling phrases'],
      rows: passages.map((each) => {
        const { place, novelty, transience, precocity, percentile, counts } = each;
        return [place.citation, novelty, transience, precocity, percentile, counts, phrasesOf(each)];
      }),
    }),
    plot: ({ theme }) => ({
      height: 220,
      x: { label: 'Words', tickFormat: whole },
      y: { label: 'Precocity', nice: true },
      marks: [
        Plot.rect(passages, {
          x1: 'fromWord',
          x2: 'toWord',
          y1: median,
          y2: 'precocity',
          insetRight: passages.length < 80 ? 1 : 0,
          fill: ({ precocity }: Passage) => (precocity < median ? theme.cool : theme.warm),
          fillOpacity: ({ counts }: Passage) => (counts ? 1 : 0.45),
        }),
        Plot.ruleY([median], { stroke: theme.muted }),
        Plot.tip(
          passages,
          Plot.pointerX({
            x: ({ fromWord, toWord }: Passage) => (fromWord + toWord) / 2,
            y: 'precocity',
            title: (each: Passage) => `${each.opening}…\n${standingOf(each)}\n${phrasesOf(each)}`,
          }),
        ),
      ],
      opacity: { type: 'identity' },
    }),
  });

function phraseTable(title: string, rows: Reason[], work: ScoredWork, language: string) {
  const rate = (key: 'earlier' | 'later', { from, to }: ScoredWork['past']) => ({
    title: `In a million words, ${yearSpan(from, to)}`,
    value: (reason: Reason) => reason[key],
    exportOnly: true,
  });
  return table({
    title,
    rows,
    empty: 'No word or phrase of this work clearly did so.',
    columns: [
      {
        title: 'Phrase',
        value: ({ phrase }) => phrase,
        show: ({ phrase }) => concordanceLink(phrase, language, { by: 'form', among: { works: [work.id] } }),
      },
      { title: 'Uses here', value: ({ uses }) => uses },
      { title: 'In other authors', value: ({ change }) => change },
      rate('earlier', work.past),
      rate('later', work.future),
    ],
  });
}

function profileView(work: ScoredWork, profile: Profile, language: string) {
  const { passages, ahead, behind } = profile;
  const leading = passages.filter(({ counts }) => counts).sort((a, b) => b.precocity - a.precocity);
  const quotation = (each: Passage) =>
    html`<p>${placeLink(each.place, html`<span class="passage">${each.opening}…</span>`)} <span class="muted">${standingOf(each)}${each.phrases.length ? ': ' : ''}<i>${phrasesOf(each)}</i></span></p>`;
  const [past, future] = [work.past, work.future].map(({ from, to }) => yearSpan(from, to));
  return section(
    work.title,
    html`<p class="finding">Compared with ${past} and with ${future}. ${passages.length > 1 ? 'The passages furthest ahead:' : 'It is a single passage:'}</p>`,
    leading.slice(0, QUOTED).map(quotation),
    sideBySide(
      phraseTable('Phrases that look forward', ahead, work, language),
      phraseTable('Phrases that look back', behind, work, language),
    ),
    passages.length > 1 && chartOf(work, profile),
  );
}

/** Why a work scores as it does: its leading passages, its phrases, and its course from start to end. */
export const profileOf = (report: Report, work: ScoredWork) =>
  fetched(
    [report, work],
    (task) => ask('precocityProfile', { ...choicesOf(report), id: work.id }, task),
    (profile) => profileView(work, profile, report.language),
  );
