import { html } from 'lit';
import type { Result } from '../../src/engine/protocol';
import { present } from '../components/component';
import { controlRow, dropdown } from '../components/controls';
import { fetched } from '../components/fetched';
import { details, notice } from '../components/layout';
import { table } from '../components/table';
import { counted, decimal, percent, pValue } from '../shared/format';
import { ask } from '../shared/host';
import { choicesOf, type Report } from './report';

type OnOutcome = (column: string) => unknown;

export const regressionTab = (report: Report, outcome: string | undefined, onOutcome: OnOutcome) =>
  fetched(
    [report, outcome],
    (task) => ask('precocityRegression', { ...choicesOf(report), outcome }, task),
    (result) => regressionView(result, onOutcome),
  );

function regressionView({ regression, noRegression, outcomes }: Result<'precocityRegression'>, onOutcome: OnOutcome) {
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
  if (!regression) return present([control, notice(noRegression)]);
  const { label, n, r2, r2DateOnly, p, terms } = regression;
  const verdict =
    p === null
      ? `There are too few authors, or the works of one time are too much alike, to tell whether precocity goes with ${label}.`
      : `Precocity ${p < 0.05 ? 'tells' : 'does not clearly tell'} more about ${label} than the date alone does.`;
  const chance = p === null ? '' : ` (p ${p < 0.001 ? '' : '= '}${pValue(p)})`;
  return present([
    control,
    html`<p>${verdict} Among ${counted(n, 'work')}, texts and date together explain <b>${percent(r2, 1)}</b> of the variation. The date alone explains <b>${percent(r2DateOnly, 1)}</b>.</p>`,
    details(
      'The figures',
      html`<p>R² is ${decimal(r2, 3)}, against ${decimal(r2DateOnly, 3)} for the date alone${chance}.</p>`,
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
    ),
  ]);
}
