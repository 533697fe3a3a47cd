import * as Plot from '@observablehq/plot';
import { guard } from 'lit/directives/guard.js';
import type { Result } from '../../src/engine/protocol';
import type { Component, Loading } from '../../src/features/style/api';
import { concordanceLink } from '../components/controls';
import { dots } from '../components/dots';
import { fetched } from '../components/fetched';
import { figure } from '../components/figure';
import { sideBySide } from '../components/layout';
import { table } from '../components/table';
import { decimal, percent } from '../shared/format';
import { ask } from '../shared/host';
import { byYear } from './colours';
import type { DeltaView } from './delta-tabs';
import { uncrowdedLabels } from './labels';
import { datedLabel, openText, ownYear, shortLabel } from './texts';

/** With more points than this, names would hide the picture. */
const MOST_NAMED = 700;
const AXIS_ROOM = 56;

/** Among many short texts, no component holds much. */
const shareOf = (share: number) => percent(share, share < 0.05 ? 1 : 0);

const wordsAt = (pole: Loading[]) =>
  pole
    .slice(0, 3)
    .map(({ word }) => word)
    .join(', ');
const drift = ({ low, high }: Component) =>
  low.length ? `from “${wordsAt(low)}” to “${wordsAt(high)}”` : `towards “${wordsAt(high)}”`;

export const mapView: DeltaView = (params, inputs) =>
  fetched(
    inputs,
    (task) => ask('styleMap', params, task),
    (map) => guard([map], () => mapOf(map, params.language)),
  );

function mapOf({ texts, components }: Result<'styleMap'>, language: string) {
  const [across, up] = components;
  const points = texts.map((text, index) => ({ text, x: across.positions[index], y: up.positions[index] }));
  const outermost = points
    .toSorted((a, b) => Math.hypot(b.x, b.y) - Math.hypot(a.x, a.y))
    .slice(0, points.length > MOST_NAMED ? 40 : undefined);
  const drivers = (title: string, { high, low }: Component, [lowEnd, highEnd]: string[]) =>
    table({
      title,
      rows: [...high, ...low],
      columns: [
        {
          title: 'Word',
          value: ({ word }) => word,
          show: ({ word }) => concordanceLink(word, language, { by: 'form' }),
        },
        { title: 'Pulls', value: ({ correlation }) => (correlation > 0 ? highEnd : lowEnd) },
        {
          title: 'Correlation',
          value: ({ correlation }) => correlation,
          show: ({ correlation }) => decimal(correlation),
        },
      ],
    });

  return [
    figure<(typeof points)[number]>({
      title: 'Map of styles',
      finding: `The map holds ${shareOf(across.share + up.share)} of all variation: it runs ${drift(across)} across, and ${drift(up)} upwards. Click a dot to open it.`,
      onPick: ({ text }) => openText(text, language),
      data: () => ({
        columns: ['Id', 'Name', 'Author', 'Year', 'First component', 'Second component'],
        rows: points.map(({ text, x, y }) => [text.id, text.name, text.authors.join('; '), ownYear(text), x, y]),
      }),
      plot: ({ width, theme }) => {
        const { color, fill } = byYear(texts, theme);
        return {
          height: Math.max(360, Math.min(680, 0.7 * width)),
          inset: 14,
          x: { label: `First component, ${shareOf(across.share)}` },
          y: { label: `Second component, ${shareOf(up.share)}` },
          color,
          marks: [
            Plot.ruleX([0], { stroke: theme.faint }),
            Plot.ruleY([0], { stroke: theme.faint }),
            dots(points, {
              x: 'x',
              y: 'y',
              r: points.length > MOST_NAMED ? 2 : 3.5,
              fill,
              fillOpacity: 0.85,
              tip: true,
              title: ({ text }: (typeof points)[number]) => datedLabel(text),
            }),
            uncrowdedLabels(
              outermost.map(({ x, y, text }) => ({ x, y, text: shortLabel(text) })),
              theme,
              AXIS_ROOM,
            ),
          ],
        };
      },
    }),
    sideBySide(
      drivers('Words that pull left and right', across, ['left', 'right']),
      drivers('Words that pull up and down', up, ['down', 'up']),
    ),
  ];
}
