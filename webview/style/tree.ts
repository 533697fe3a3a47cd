import * as Plot from '@observablehq/plot';
import { guard } from 'lit/directives/guard.js';
import type { Result } from '../../src/engine/protocol';
import type { Branch, DeltaParams, SubjectInfo } from '../../src/features/style/api';
import { controlRow, dropdown } from '../components/controls';
import { fetched } from '../components/fetched';
import { figure } from '../components/figure';
import { screenOnly } from '../components/printed';
import { counted, percent, shortened, whole } from '../shared/format';
import { ask } from '../shared/host';
import type { DeltaView } from './delta-tabs';
import { chooser, datedLabel, labelOf, openText } from './texts';

const ROW = 17;
const FIRM = 0.7;

interface Node {
  row: number;
  height: number;
  leaves: SubjectInfo[];
  support?: number;
  parent?: Node;
}

function layOut(texts: SubjectInfo[], branches: Branch[]): Node[] {
  const nodes: Node[] = [];
  // Leaves stand a little short of the first join: bare stems all the way to zero would fill the page.
  const base = 0.85 * Math.min(...branches.map(({ height }) => height));
  let rows = 0;
  const visit = (index: number): Node => {
    const branch = branches[index - texts.length] as Branch | undefined;
    const parts = branch ? [visit(branch.left), visit(branch.right)] : [];
    const node = branch
      ? {
          row: (parts[0].row + parts[1].row) / 2,
          height: branch.height,
          leaves: parts.flatMap(({ leaves }) => leaves),
          support: branch.support,
        }
      : { row: rows++, height: base, leaves: [texts[index]] };
    for (const part of parts) part.parent = node;
    nodes.push(node);
    return node;
  };
  visit(texts.length + branches.length - 1);
  return nodes;
}

function treeFigure(texts: SubjectInfo[], branches: Branch[], title: string, language: string) {
  const nodes = layOut(texts, branches);
  const limbs = nodes.filter(({ parent }) => parent);
  const leaves = limbs.filter(({ support }) => support === undefined);
  const groups = limbs.filter(({ support }) => support !== undefined);
  const firm = groups.filter(({ support }) => support! >= FIRM);
  const authorOf = ({ leaves: [text] }: Node) => text.authors.join();
  const repeated = [...new Set(leaves.map(authorOf))].filter(
    (name) => name && leaves.filter((leaf) => authorOf(leaf) === name).length > 1,
  );
  return figure<Node>({
    title,
    onPick: ({ leaves: [text] }) => openText(text, language),
    finding: `Of ${counted(groups.length, 'group')}, ${whole(firm.length)} ${firm.length === 1 ? 'recurs' : 'recur'} in at least ${percent(FIRM)} of trees from resampled words (the numbers); dashed branches are less sure. Click a name to open it.`,
    data: () => ({
      columns: ['Group', 'Height', 'Support'],
      rows: groups.map(({ leaves, height, support }) => [leaves.map(({ id }) => id).join('; '), height, support]),
    }),
    plot: ({ width, theme }) => {
      const marginRight = Math.min(360, 0.5 * width);
      const isSure = ({ support = 1 }: Node) => support >= FIRM;
      const across = { x1: 'height', x2: ({ parent }: Node) => parent!.height, y: 'row', stroke: theme.muted };
      return {
        height: ROW * texts.length + 56,
        ...{ marginLeft: 16, marginRight, marginTop: 44, marginBottom: 12 },
        x: {
          reverse: true,
          axis: 'top',
          label: 'Distance at which groups join',
          labelAnchor: 'left',
          ticks: (width - marginRight) / 80,
        },
        y: { axis: null, domain: [texts.length - 0.5, -0.5] },
        marks: [
          Plot.ruleY(limbs.filter(isSure), across),
          Plot.ruleY(
            limbs.filter((node) => !isSure(node)),
            { ...across, strokeDasharray: '2 3' },
          ),
          Plot.ruleX(limbs, { x: across.x2, y1: 'row', y2: ({ parent }: Node) => parent!.row, stroke: theme.muted }),
          Plot.text(firm, {
            x: 'height',
            y: 'row',
            text: ({ support }: Node) => whole(100 * support!),
            textAnchor: 'end',
            dx: -2,
            dy: -6,
            fontSize: 9,
            fill: theme.muted,
          }),
          Plot.dot(leaves, {
            x: 'height',
            y: 'row',
            r: 3.5,
            fill: (leaf: Node) => theme.series[repeated.indexOf(authorOf(leaf)) % 7] ?? theme.faint,
            // The names stand in the margin, far from their dots.
            tip: { pointer: 'y', anchor: 'right', maxRadius: width },
            title: ({ leaves: [text] }: Node) => datedLabel(text),
          }),
          Plot.text(leaves, {
            ...{ x: 'height', y: 'row', textAnchor: 'start', dx: 9 },
            text: ({ leaves: [text] }: Node) => shortened(labelOf(text), Math.floor(marginRight / 7)),
            className: 'pickable',
          }),
        ],
      };
    },
  });
}

const chosen: { around?: string; leaves?: number } = {};
const SIZES = [40, 150, 600];

function treeOf(tree: Result<'styleTree'>, params: DeltaParams & { language: string }) {
  const { texts, branches, around, total } = tree;
  const sizes = SIZES.map((size) => [size, size < total ? `A cluster of ${size}` : `All ${total}`] as const);
  const offered = sizes.filter((_, index) => !index || SIZES[index - 1] < total);
  const controls = () =>
    controlRow(
      dropdown(
        'Show',
        offered,
        SIZES.find((size) => size >= texts.length)!,
        (leaves) => (chosen.leaves = leaves),
      ),
      around &&
        chooser(
          `about ${labelOf(around)}`,
          () => ask('styleSubjects', params),
          ({ id }) => (chosen.around = id),
        ),
    );
  const title = around
    ? `The ${texts.length} that cluster about ${labelOf(around)}, of ${whole(total)}`
    : 'Family tree of styles';
  return [
    offered.length > 1 ? screenOnly(controls()) : null,
    guard([tree], () => treeFigure(texts, branches, title, params.language)),
  ];
}

export const treeView: DeltaView = (params, inputs) =>
  fetched(
    [...inputs, chosen.around, chosen.leaves],
    (task) => ask('styleTree', { ...params, ...chosen }, task),
    (tree) => treeOf(tree, params),
  );
