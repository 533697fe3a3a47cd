import { svg } from './dom';
import { FIGURE_FONT, wrappedText, type Block } from './svg-text';
import { PAPER } from './theme';

export const PAPER_WIDTH = 800;
const MARGIN = 24;
const GAP = 8;

/** A figure that stands alone on white: title, finding, drawing and provenance. */
export function standalone(title: string, finding: string, drawing: Block[], provenance: string): SVGSVGElement {
  const blocks = [
    wrappedText(title, PAPER_WIDTH, 16, { 'font-weight': 600 }),
    wrappedText(finding, PAPER_WIDTH, 13, {}),
    ...drawing,
    wrappedText(provenance, PAPER_WIDTH, 9, { fill: PAPER.muted }),
  ];
  let top = MARGIN;
  const placed = blocks.map(({ node, height }) => {
    const group = svg('g', { transform: `translate(${MARGIN},${top})` }, node);
    top += height + GAP;
    return group;
  });
  const [width, height] = [PAPER_WIDTH + 2 * MARGIN, Math.ceil(top - GAP + MARGIN)];
  const picture = svg(
    'svg',
    { width, height, viewBox: `0 0 ${width} ${height}`, fill: PAPER.text, 'font-family': FIGURE_FONT },
    svg('title', {}, title),
    svg('desc', {}, provenance),
    svg('rect', { width, height, fill: PAPER.background }),
    placed,
  );
  // Word processors and drawing programs know neither CSS variables nor, always, the current colour.
  const plainColours: Record<string, string> = { currentColor: PAPER.text, 'var(--plot-background)': PAPER.background };
  for (const element of picture.querySelectorAll('[fill], [stroke]'))
    for (const name of ['fill', 'stroke']) {
      const colour = plainColours[element.getAttribute(name) ?? ''];
      if (colour) element.setAttribute(name, colour);
    }
  return picture;
}

/** XML allows no control characters, which a title taken from a text may hold. */
export const svgFile = (picture: SVGSVGElement): string =>
  new XMLSerializer().serializeToString(picture).replace(/[^\P{Cc}\n\t]/gu, '');

const TALLEST_CANVAS = 16384;

/** In base 64, at three times the size, which is 300 dots an inch across a page. */
export async function pngFile(picture: SVGSVGElement): Promise<string> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svgFile(picture))}`;
  await image.decode();
  const scale = Math.min(3, TALLEST_CANVAS / image.height);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: scale * image.width,
    height: scale * image.height,
  });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/png').split(',')[1];
}
