import { html, svg } from 'lit';
import { PAPER } from '../shared/theme';
import { elementOf } from './component';
import { FIGURE_FONT, wrappedText, type Block } from './svg-text';

export const PAPER_WIDTH = 800;
const MARGIN = 24;
const GAP = 8;

/** A figure that stands alone on white: title, finding, drawing and provenance. */
export function standalone(title: string, finding: string, drawing: Block[], provenance: string): SVGSVGElement {
  const blocks = [
    wrappedText(title, PAPER_WIDTH, 16, { weight: 600 }),
    wrappedText(finding, PAPER_WIDTH, 13),
    ...drawing,
    wrappedText(provenance, PAPER_WIDTH, 9, { fill: PAPER.muted }),
  ];
  let top = MARGIN;
  const placed = blocks.map(({ node, height }) => {
    const group = svg`<g transform="translate(${MARGIN},${top})">${node}</g>`;
    top += height + GAP;
    return group;
  });
  const [width, height] = [PAPER_WIDTH + 2 * MARGIN, Math.ceil(top - GAP + MARGIN)];
  const picture = elementOf<SVGSVGElement>(
    html`<svg width=${width} height=${height} viewBox="0 0 ${width} ${height}" fill=${PAPER.text} font-family=${FIGURE_FONT}>
      <title .textContent=${title}></title>
      <desc>${provenance}</desc>
      <rect width=${width} height=${height} fill=${PAPER.background} />
      ${placed}
    </svg>`,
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
