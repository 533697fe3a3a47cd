import { controlRow, dropdown } from '../shared/controls';
import { h } from '../shared/dom';
import { counted, decimal, percent, pValue } from '../shared/format';
import { notice } from '../shared/region';
import { table } from '../shared/table';
import type { Report } from './report';

export function regressionTab({ regression, noRegression, outcomes }: Report, onOutcome: (column: string) => void) {
  const choices = [
    ...(regression ? [] : [['', 'Choose a column'] as const]),
    ...outcomes.map(({ column, label }) => [column, label] as const),
  ];
  const control =
    outcomes.length > 0 &&
    controlRow(
      dropdown(
        'What precocity is to explain',
        choices,
        regression?.outcome ?? '',
        (column) => column && onOutcome(column),
      ),
    );
  if (!regression) return [control, notice(noRegression)];
  const { label, n, r2, r2DateOnly, p, terms } = regression;
  const verdict =
    p === null
      ? 'The authors are too few, or the works of one time too much alike, to tell that from chance.'
      : `${p < 0.05 ? 'That is more than chance would add' : 'Chance alone could add that much'} (p ${p < 0.001 ? '' : '= '}${pValue(p)}).`;
  return [
    control,
    h(
      'p',
      {},
      `Among ${counted(n, 'work')}, precocity, novelty and date together explain `,
      h('b', {}, percent(r2, 1)),
      ` of the variation in ${label} (R² ${decimal(r2, 3)}). The date alone explains `,
      h('b', {}, percent(r2DateOnly, 1)),
      ` (R² ${decimal(r2DateOnly, 3)}), so the texts add ${decimal(100 * (r2 - r2DateOnly), 1)} points. ${verdict}`,
    ),
    table({
      title: `Regression of ${label}`,
      rows: terms,
      columns: [
        { title: 'Term', value: ({ term }) => term },
        { title: 'Coefficient', value: ({ estimate }) => estimate },
        { title: 'Standard error', value: ({ standardError }) => standardError },
        {
          title: 'Plain p',
          hint: 'Takes the works to be independent, which is too kind where authors have several',
          value: (term) => term.p,
          show: (term) => pValue(term.p),
        },
        ...Object.entries({ n, 'R²': r2, 'R² of the date alone': r2DateOnly }).map(([title, value]) => ({
          title,
          value: () => value,
          exportOnly: true,
        })),
      ],
    }),
  ];
}
