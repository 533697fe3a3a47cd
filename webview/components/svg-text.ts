import { svg } from 'lit';
import type { Content } from './component';

export const FIGURE_FONT = 'system-ui, "Segoe UI", Helvetica, Arial, sans-serif';
export const FIGURE_FONT_SIZE = 12;

/** Part of a drawing, to be stacked with others. */
export interface Block {
  node: Content;
  height: number;
}

const ruler = new OffscreenCanvas(1, 1).getContext('2d')!;

export function textWidth(text: string, size = FIGURE_FONT_SIZE): number {
  ruler.font = `${size}px ${FIGURE_FONT}`;
  return ruler.measureText(text).width;
}

/** SVG does not wrap text by itself. Lines are kept a little short, since another program's font may be wider. */
export function wrappedText(
  text: string,
  width: number,
  size: number,
  { weight = 400, fill = 'currentColor' } = {},
): Block {
  const lines: string[] = [];
  for (const word of text.match(/\S{1,80}/gu) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && textWidth(longer, size) <= 0.92 * width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  const leading = Math.round(1.4 * size);
  const nodes = lines.map((line, index) => svg`<text y=${size + index * leading}>${line}</text>`);
  return {
    node: svg`<g font-size=${size} font-weight=${weight} fill=${fill}>${nodes}</g>`,
    height: lines.length * leading,
  };
}
