import { h } from '../shared/dom';
import { DataTable } from '../shared/table';
import type { Column } from '../shared/table-rows';
import type { Row } from './host';

const SIGNS = { accepted: '✓', rejected: '✕' };

const locusOf = ({ citation, title }: Row['target']) => citation.replace(title, '').replace(/^[, ]+/, '');

const exported = (title: string, value: Column<Row>['value']): Column<Row> => ({ title, value, exportOnly: true });

export const parallelsList = (onPick: (row: Row) => void, isPicked: (row: Row) => boolean) =>
  new DataTable<Row>({
    title: 'Parallels',
    rows: [],
    pageSize: 10,
    empty: 'No parallel meets these conditions.',
    onPick,
    isPicked,
    columns: [
      { title: 'Rank', value: (row) => row.rank, width: '4ch' },
      {
        title: 'Place',
        value: (row) => row.at.target.word + 1,
        align: 'left',
        hint: 'Sort in the order of the first work',
        show: ({ target, source, evidence, saved }) =>
          h(
            'div',
            { class: `parallel ${saved?.verdict ?? ''}` },
            h(
              'div',
              {},
              h('b', {}, `${locusOf(target)} ~ ${locusOf(source)}`),
              h('span', { class: 'muted' }, ` ${evidence.kind}`),
              saved &&
                h('span', { class: 'sign', title: saved.verdict, 'aria-label': saved.verdict }, SIGNS[saved.verdict]),
            ),
            h('div', { class: 'muted why' }, evidence.summary),
          ),
      },
      exported('Target', (row) => row.target.citation),
      exported('Target text', (row) => row.target.text),
      exported('Source', (row) => row.source.citation),
      exported('Source text', (row) => row.source.text),
      exported('Kind', (row) => row.evidence.kind),
      exported('Evidence', (row) => row.evidence.summary),
      exported('Strength', (row) => row.evidence.strength),
      exported('Score', (row) => row.score),
      exported('Verdict', (row) => row.saved?.verdict),
      exported('Note', (row) => row.saved?.note),
      exported('Tags', (row) => row.saved?.tags.join('; ')),
    ],
  });
