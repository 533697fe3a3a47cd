import * as Plot from '@observablehq/plot';
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { guard } from 'lit/directives/guard.js';
import type { AuthorsReport } from '../../src/features/style/api';
import { figure } from '../components/figure';
import { shortened, whole } from '../shared/format';
import { byYear } from './colours';
import { uncrowdedLabels } from './labels';
import { datedLabel, openText } from './texts';

const LAYOUT_STEPS = 160;

const SPACING = 30;

/** Starts linked nodes next to each other, row by row, since forces cannot untangle a random start. */
function placeInChains<Node extends { x: number; y: number }>(
  nodes: Node[],
  links: { source: Node; target: Node }[],
): void {
  const linked = new Map(nodes.map((node) => [node, [] as Node[]]));
  for (const { source, target } of links) {
    linked.get(source)!.push(target);
    linked.get(target)!.push(source);
  }
  const order = new Set<Node>();
  const visit = (node: Node): void => void (order.has(node) || (order.add(node) && linked.get(node)!.forEach(visit)));
  nodes.forEach(visit);
  // Bands four deep, run through forth and back.
  const across = Math.ceil(Math.sqrt(nodes.length));
  [...order].forEach((node, index) => {
    const [band, column] = [Math.floor(index / (4 * across)), Math.floor(index / 4) % across];
    node.x = SPACING * (band % 2 ? across / 2 - column : column - across / 2);
    node.y = SPACING * (4 * band + (index % 4) - across / 2);
  });
}

export const networkTab = (report: AuthorsReport) => guard([report], () => networkFigure(report));

function networkFigure({ authors, language }: AuthorsReport) {
  const nodes = authors.map((text) => ({ text, x: NaN, y: NaN, chosenBy: 0 }));
  const links = nodes.flatMap((source) =>
    source.text.neighbours.map(({ index, similarity }) => ({ source, target: nodes[index], similarity })),
  );
  for (const { target } of links) target.chosenBy++;
  placeInChains(nodes, links);
  forceSimulation(nodes)
    .force('links', forceLink(links).distance(28))
    .force('apart', forceManyBody().strength(-50))
    .force('room', forceCollide(11))
    .force('across', forceX().strength(0.08))
    .force('down', forceY().strength(0.08))
    .alphaDecay(1 - 0.001 ** (1 / LAYOUT_STEPS))
    .stop()
    .tick(LAYOUT_STEPS);
  const ranked = nodes.toSorted((a, b) => b.chosenBy - a.chosenBy);
  const [hub] = ranked;
  type Node = (typeof nodes)[number];
  type Link = (typeof links)[number];

  return figure<Node>({
    title: 'Who is nearest to whom',
    finding: `An arrow leads from each author to the one or few most like them; nobody receives more than ${hub.text.name}, with ${whole(hub.chosenBy)}. Click an author to open their works.`,
    data: () => ({
      columns: ['Source', 'Target', 'Weight'],
      rows: links.map(({ source, target, similarity }) => [source.text.name, target.text.name, similarity]),
    }),
    onPick: ({ text }) => openText(text, language),
    onDrawn: (plot) => {
      const arrows = plot.querySelectorAll('[aria-label="arrow"] path');
      plot.addEventListener('input', () =>
        links.forEach(({ source, target }, index) =>
          arrows[index].classList.toggle('pointed', [source, target].includes(plot.value as Node)),
        ),
      );
    },
    plot: ({ width, theme }) => {
      const { color, fill } = byYear(authors, theme);
      return {
        height: Math.min(1400, 200 + Math.sqrt((1.8e6 * nodes.length) / width)),
        ...{ marginLeft: 60, marginRight: 60, marginTop: 14, marginBottom: 14 },
        x: { axis: null },
        y: { axis: null },
        color,
        marks: [
          Plot.arrow(links, {
            x1: ({ source }: Link) => source.x,
            y1: ({ source }: Link) => source.y,
            x2: ({ target }: Link) => target.x,
            y2: ({ target }: Link) => target.y,
            ...{ stroke: theme.muted, strokeOpacity: 0.6, strokeWidth: 1, inset: 6, headLength: 7 },
          }),
          Plot.dot(nodes, {
            ...{ x: 'x', y: 'y', r: 4.5, fill, tip: true },
            title: ({ text }: Node) =>
              `${datedLabel(text)}\nis most like ${datedLabel(authors[text.neighbours[0].index])}`,
          }),
          uncrowdedLabels(
            ranked.map(({ x, y, text }) => ({ x, y, text: shortened(text.surnames, 22) })),
            theme,
          ),
        ],
      };
    },
  });
}
