import * as Plot from '@observablehq/plot';
import { guard } from 'lit/directives/guard.js';
import type { Result } from '../../src/engine/protocol';
import { dots } from '../components/dots';
import { fetched } from '../components/fetched';
import { figure } from '../components/figure';
import { sideBySide } from '../components/layout';
import { table } from '../components/table';
import { ask } from '../shared/host';
import { choicesOf, type Report } from './report';
import { verdictColumns } from './verdict';

type Groups = Result<'precocityGroups'>;
type Group = Groups['authors'][number];

type Point = Group & { kind: string };

const [LEAST_WORKS, NAMED_AUTHORS, NAMED_VENUES] = [3, 6, 10];

const STANDING_HINT = 'The mean standing of its works and of three ordinary ones, so that one lucky work does not lead';

const ranking = (title: string, noun: string, rows: Group[]) =>
  table({
    title,
    rows,
    empty: 'To rank authors, add an author column to the metadata.',
    pageSize: 15,
    columns: [
      { title: noun, value: ({ name }) => name },
      { title: 'Works', value: ({ works }) => works },
      ...verdictColumns<Group>(STANDING_HINT, true),
      { title: 'Precocity', value: ({ precocity }) => precocity, exportOnly: true },
    ],
  });

export const groupsTab = (report: Report, outcome?: string) =>
  fetched([report, outcome], (task) => ask('precocityGroups', { ...choicesOf(report), outcome }, task), groupsView);

const groupsView = (report: Groups) => [
  sideBySide(
    ranking('Authors, the furthest ahead first', 'Author', report.authors),
    report.venues.length > 0 && ranking('Venues', 'Venue', report.venues),
  ),
  guard([report], () => citationFigure(report)),
];

/** The paper's Figure 1. */
function citationFigure(report: Groups) {
  const cited = (groups: Group[]) => groups.filter(({ citationsZ }) => citationsZ !== null);
  const [everyone, venues] = [cited(report.authors), cited(report.venues)];
  if (!everyone.length && !venues.length) return null;
  const regulars = everyone.filter(({ works }) => works >= LEAST_WORKS);
  const authors = regulars.length >= 10 ? regulars : everyone;
  const most = (groups: Group[], by: (group: Group) => number, count: number) =>
    groups.toSorted((a, b) => by(b) - by(a)).slice(0, count);
  const named = [
    ...most(venues, ({ works }) => works, NAMED_VENUES),
    ...new Set([
      ...most(authors, (each) => each.precocityZ, NAMED_AUTHORS),
      ...most(authors, (each) => each.citationsZ!, NAMED_AUTHORS),
    ]),
  ];
  const points: Point[] = [
    ...authors.map((each) => ({ ...each, kind: 'Author' })),
    ...venues.map((each) => ({ ...each, kind: 'Venue' })),
  ];
  const position = { x: 'citationsZ', y: 'precocityZ' };
  const height = 440;
  return figure({
    title: 'Precocity against citations',
    finding: `Means over each one’s works, with the whole corpus at 0, 0${authors === regulars ? `; authors with ${LEAST_WORKS} works or more` : ''}.`,
    data: () => ({
      columns: ['Kind', 'Name', 'Works', 'Citations (z)', 'Precocity (z)'],
      rows: points.map((each) => [each.kind, each.name, each.works, each.citationsZ, each.precocityZ]),
    }),
    plot: ({ theme, width }) => ({
      height,
      inset: 16,
      insetLeft: 56,
      marginRight: 60,
      x: { label: `log(1 + ${report.citationColumn}), z-score` },
      y: { label: 'Precocity, z-score' },
      color: { domain: ['Author', 'Venue'], range: theme.series.slice(0, 2), legend: venues.length > 0 },
      marks: [
        Plot.ruleX([0], { stroke: theme.faint }),
        Plot.ruleY([0], { stroke: theme.faint }),
        dots(points.slice(0, authors.length), { ...position, fill: 'kind', fillOpacity: 0.45, r: 3 }),
        dots(points.slice(authors.length), { ...position, fill: 'kind', r: 5.5 }),
        Plot.tip(points, Plot.pointer({ ...position, title: 'name' })),
        Plot.text(legible(named, points, width, height), {
          ...position,
          text: 'name',
          dy: -12,
          fill: theme.text,
          stroke: theme.background,
        }),
      ],
    }),
  });
}

/** Drops each name that would be printed over an earlier one. */
function legible(named: Group[], all: Group[], width: number, height: number): Group[] {
  const pixels = (of: (group: Group) => number, size: number) => {
    const sorted = all.map(of).sort((a, b) => a - b);
    return (a: Group, b: Group) => (size * Math.abs(of(a) - of(b))) / (sorted[sorted.length - 1] - sorted[0]);
  };
  const [across, down] = [
    pixels((each) => each.citationsZ!, width - 150),
    pixels((each) => each.precocityZ, height - 100),
  ];
  const overlap = (a: Group, b: Group) => down(a, b) < 13 && across(a, b) < 3.4 * (a.name.length + b.name.length);
  return named.reduce<Group[]>(
    (kept, group) => (kept.some((other) => overlap(group, other)) ? kept : [...kept, group]),
    [],
  );
}
