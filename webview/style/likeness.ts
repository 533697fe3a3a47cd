import type { AuthorsReport } from '../../src/features/style/api';
import { h, type Child } from '../shared/dom';
import { decimal, whole, year } from '../shared/format';
import { ask } from '../shared/host';
import { sideBySide } from '../shared/page';
import { Region } from '../shared/region';
import { table } from '../shared/table';
import { heatMap } from './heat-map';
import { PairPane } from './pair';
import { withWarning } from './texts';

type Author = AuthorsReport['authors'][number];

export function likenessTab({ authors, language, disparity }: AuthorsReport): Child {
  const nearestTo = ({ neighbours }: Author) => authors[neighbours[0].index];
  const closest = authors.reduce((best, each) =>
    each.neighbours[0].similarity > best.neighbours[0].similarity ? each : best,
  );
  const order =
    authors[0].year === null ? 'by name' : authors.at(-1)!.year === null ? 'by date, the undated last' : 'by date';
  const finding = `The most alike are ${closest.name} and ${nearestTo(closest).name} (${decimal(closest.neighbours[0].similarity)}, where 1 is the same). Authors run ${order}.`;
  const pair = new PairPane(language, 'authors', authors);
  pair.show(closest, nearestTo(closest));
  const map = new Region();
  map.load(async (task) =>
    heatMap(authors, await ask('styleSimilarities', { language }, task), finding, (a, b) => pair.reveal(a, b)),
  );
  const gaps = new Map(
    typeof disparity === 'string' ? [] : disparity.gaps.map((gap, author) => [authors[author], gap]),
  );

  return [
    sideBySide(map.element, pair.element),
    table<Author>({
      title: 'Authors and whom they most resemble',
      rows: authors,
      onPick: (author) => pair.reveal(author, nearestTo(author)),
      columns: [
        { title: 'Author', value: ({ id }) => id, show: withWarning },
        {
          title: 'Year',
          hint: 'The middle of the author’s life, or else of their works’ years',
          value: (author) => author.year,
          show: (author) => [
            author.yearFrom === 'works' && h('span', { class: 'muted' }, 'from works '),
            year(author.year),
          ],
        },
        { title: 'Year taken from', value: ({ yearFrom }) => yearFrom, exportOnly: true },
        { title: 'Works', value: ({ works }) => works },
        { title: 'Words', value: ({ words }) => words, show: ({ words }) => whole(words) },
        { title: 'Most like', value: (author) => nearestTo(author).name },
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
    }),
  ];
}
