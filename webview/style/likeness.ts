import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { AuthorsReport } from '../../src/features/style/api';
import { fetched } from '../components/fetched';
import { table } from '../components/table';
import { decimal, whole, year } from '../shared/format';
import { ask } from '../shared/host';
import { heatMap } from './heat-map';
import { ChosenPair, pairView } from './pair';
import { textLink, withWarning } from './texts';

type Author = AuthorsReport['authors'][number];

const chosen = new ChosenPair();

export function closestPair(authors: Author[]): Author[] {
  const closest = authors.reduce((best, each) =>
    each.neighbours[0].similarity > best.neighbours[0].similarity ? each : best,
  );
  return [closest, authors[closest.neighbours[0].index]];
}

function authorsTable({ authors, language, disparity }: AuthorsReport) {
  const nearestTo = ({ neighbours }: Author) => authors[neighbours[0].index];
  const gaps = new Map(
    typeof disparity === 'string' ? [] : disparity.gaps.map((gap, author) => [authors[author], gap]),
  );
  return table<Author>({
    title: 'Authors and whom they most resemble',
    rows: authors,
    onPick: (author) => chosen.choose([author, nearestTo(author)]),
    columns: [
      { title: 'Author', value: ({ id }) => id, show: (author) => withWarning(author, language) },
      {
        title: 'Year',
        hint: 'The middle of the author’s life, or else of their works’ years',
        value: (author) => author.year,
        show: (author) => [
          author.yearFrom === 'works' ? html`<span class="muted">from works </span>` : null,
          year(author.year),
        ],
      },
      { title: 'Year taken from', value: ({ yearFrom }) => yearFrom, exportOnly: true },
      { title: 'Works', value: ({ works }) => works },
      { title: 'Words', value: ({ words }) => words, show: ({ words }) => whole(words) },
      {
        title: 'Most like',
        value: (author) => nearestTo(author).name,
        show: (author) => textLink(nearestTo(author), language),
      },
      {
        title: 'Similarity',
        value: ({ neighbours }) => neighbours[0].similarity,
        show: ({ neighbours }) => decimal(neighbours[0].similarity),
      },
      { title: 'Divergence in nats', value: ({ neighbours }) => neighbours[0].divergence, exportOnly: true },
      {
        title: 'Years to neighbours',
        hint: 'The median gap to the dated authors who are significantly alike',
        value: (author) => gaps.get(author),
      },
    ],
  });
}

export function likenessTab(report: AuthorsReport) {
  const { authors, language } = report;
  const [first, second] = closestPair(authors);
  const order =
    authors[0].year === null ? 'by name' : authors.at(-1)!.year === null ? 'by date, the undated last' : 'by date';
  const finding = `The most alike are ${first.name} and ${second.name} (${decimal(first.neighbours[0].similarity)}, where 1 is the same). Authors run ${order}. Click a cell for its two authors.`;
  const map = fetched(
    [report],
    (task) => ask('styleSimilarities', { language }, task),
    (answer) => guard([answer], () => heatMap(authors, answer.similarities, finding, chosen.choose)),
  );
  const pair = chosen.among(authors, () => [first, second]);
  return [
    html`<div class="beside-pair">${map}${pairView({ language, unit: 'authors', texts: authors, pair, onChange: chosen.choose })}</div>`,
    authorsTable(report),
  ];
}
