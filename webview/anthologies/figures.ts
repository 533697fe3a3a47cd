import * as Plot from '@observablehq/plot';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Step } from '../../src/features/anthologies/api';
import { present } from '../components/component';
import { figure, type Canvas } from '../components/figure';
import type { Division } from './division';

const GRIP_PIXELS = 5;
const HOW_TO_READ =
  'A rule marks where a story begins, with Lectio’s confidence; grey is set aside. Click to see the words there, or drag a rule.';

/** For each figure, what moves its mark to the place on show. */
const markers = new Map<string, () => void>();

/** Drawn again only when a boundary changes. */
export function figuresOf(division: Division) {
  for (const mark of markers.values()) mark();
  const boundaries = division.parts.map(({ start, setAside }) => `${start} ${setAside}`).join();
  return html`<div class="figures">${guard([division, boundaries], () => figures(division))}</div>`;
}

/** The paper's two figures: the length of the pages and the likeness of their heads, with the boundaries. */
function figures(division: Division) {
  const { unit, places, proposal } = division.view;
  const { steps } = proposal;
  const isScan = unit === 'page';
  const x = {
    domain: [places[0] - 0.5, places.at(-1)! + 0.5],
    label: isScan ? 'Page of the scan' : 'Line',
    labelAnchor: 'center',
    labelArrow: false,
  } as const;
  const ends = new Map(steps.map((step, i) => [step, steps[i + 1]?.at ?? places.at(-1)! + 1]));
  const boundaries = ({ theme }: Canvas) => {
    const { parts, stories } = division;
    const aside = [
      [places[0], parts[0]?.start ?? places.at(-1)! + 1],
      ...parts.filter(({ setAside }) => setAside).map((part) => [part.start, division.endOf(part) + 1]),
    ];
    return [
      Plot.rect(aside, {
        x1: (span: number[]) => span[0] - 0.5,
        x2: (span: number[]) => span[1] - 0.5,
        fill: theme.muted,
        fillOpacity: 0.16,
      }),
      Plot.ruleX(stories, { x: 'start', stroke: theme.warm, strokeWidth: 1.5 }),
      Plot.ruleX(
        parts.filter(({ setAside }) => setAside),
        { x: 'start', stroke: theme.muted },
      ),
    ];
  };
  const labels = ({ theme, width }: Canvas) => {
    let free = -Infinity;
    const room = (30 * (x.domain[1] - x.domain[0])) / width;
    const labelled = division.stories.filter(({ start }) => start >= free && (free = start + room));
    const text = ({ start }: { start: number }) => {
      const confidence = division.confidenceAt(start);
      return confidence === null ? '' : `${Math.min(99, Math.round(100 * confidence))}%`;
    };
    return Plot.text(labelled, { x: 'start', text, frameAnchor: 'top', dy: -14, fill: theme.text, fontSize: 10 });
  };
  const data = () => ({
    columns: [unit, 'length', 'likeness', 'confidence'],
    rows: steps.map(({ at, length, likeness, confidence }) => [at, length, likeness, confidence]),
  });

  markers.clear();
  const editable = (name: string) => (plot: SVGSVGElement & Plot.Plot) =>
    markers.set(name, makeEditable(plot, division));
  return present([
    isScan &&
      figure({
        title: 'Length of each page',
        finding: HOW_TO_READ,
        data,
        onDrawn: editable('length'),
        plot: (canvas) => ({
          height: 150,
          marginTop: 22,
          marginBottom: 22,
          x: { ...x, label: null },
          y: { label: 'Words and marks', labelAnchor: 'center', labelArrow: false, ticks: 3 },
          marks: [
            Plot.rectY(steps, {
              x1: ({ at }: Step) => at - 0.5,
              x2: (step: Step) => ends.get(step)! - 0.5,
              y: 'length',
              fill: canvas.theme.cool,
              fillOpacity: 0.45,
            }),
            ...boundaries(canvas),
            labels(canvas),
          ],
        }),
      }),
    steps.some(({ likeness }) => likeness !== null)
      ? figure({
          title: isScan ? 'Likeness of the running heads' : 'Likeness of the names',
          finding: isScan
            ? 'How like each page’s head is to the likest of the five before it. It drops where a new title begins.'
            : `How far the names before and after each place are the same: it drops where a new cast enters. ${HOW_TO_READ}`,
          data,
          onDrawn: editable('likeness'),
          plot: (canvas) => ({
            height: isScan ? 125 : 180,
            marginTop: isScan ? 6 : 22,
            marginBottom: 36,
            x,
            y: { domain: [0, 1], label: 'Likeness', labelAnchor: 'center', labelArrow: false, ticks: 2 },
            marks: [
              Plot.dot(steps, { x: 'at', y: 'likeness', r: isScan ? 1.8 : 2.5, fill: canvas.theme.cool }),
              ...boundaries(canvas),
              isScan ? null : labels(canvas),
            ],
          }),
        })
      : isScan && html`<p class="muted">This scan has no running heads.</p>`,
  ]);
}

/** Lets a click show a place and a drag move a boundary. Returns what marks the place on show. */
function makeEditable(plot: SVGSVGElement & Plot.Plot, division: Division): () => void {
  const scale = plot.scale('x')!;
  const [bottom, top] = plot.scale('y')!.range as number[];
  const pixelOf = (place: number) => scale.apply(place) as number;
  const cursor = plot.appendChild(document.createElementNS(plot.namespaceURI, 'path') as SVGPathElement);
  cursor.classList.add('cursor');
  const mark = (place = division.at) => cursor.setAttribute('d', `M${pixelOf(place)},${top}V${bottom}l4,6h-8l4,-6`);
  const pixelAt = ({ clientX }: PointerEvent) => clientX - plot.getBoundingClientRect().left;
  const placeAt = (event: PointerEvent) => division.nearest(scale.invert!(pixelAt(event)) as number);
  const gripped = (event: PointerEvent) => {
    const distance = ({ start }: { start: number }) => Math.abs(pixelOf(start) - pixelAt(event));
    return division.parts.filter((part) => distance(part) <= GRIP_PIXELS).sort((a, b) => distance(a) - distance(b))[0];
  };

  let press: { part?: ReturnType<typeof gripped>; pixel: number } | undefined;
  plot.addEventListener('pointerdown', (event) => {
    if (event.button) return;
    press = { part: gripped(event), pixel: pixelAt(event) };
    plot.setPointerCapture(event.pointerId);
  });
  plot.addEventListener('pointermove', (event) => {
    if (press) mark(placeAt(event));
    else plot.style.cursor = gripped(event) ? 'ew-resize' : 'pointer';
  });
  plot.addEventListener('pointerup', (event) => {
    if (!press) return;
    const { part, pixel } = press;
    press = undefined;
    const isDrag = Math.abs(pixelAt(event) - pixel) > 2;
    const place = part && !isDrag ? part.start : placeAt(event);
    if (part && !division.parts.some(({ start }) => start === place)) division.move(part, place);
    else division.show(place);
  });
  mark();
  return mark;
}
