import type { SourceDocument } from '../../../corpus/model';
import { bodyOf } from '../../../corpus/stories/anchors';

export interface Line {
  /** From 1, as the editor counts. */
  number: number;
  /** Of its first character in the body that is not a space. */
  offset: number;
  /** Trimmed, and without markup. */
  text: string;
  /** Of the heading that it is, where the format says so. The highest is 1. */
  level?: number;
}

/** A paragraph, a stanza or a heading. */
export interface Block {
  lines: Line[];
  text: string;
  words: string[];
  blankLinesBefore: number;
  level?: number;
}

/** The lines of the body that have something on them. */
export function linesOf(document: SourceDocument): Line[] {
  const { text, markup = [], headings = [] } = document;
  const body = bodyOf(document);
  const lines: Line[] = [];
  let number = 0;
  let [tag, heading] = [0, 0];
  for (const { 1: content, index } of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    const [start, end] = [Math.max(index, body.start), Math.min(index + content.length, body.end)];
    let plain = '';
    for (let at = start; at < end; at = markup[tag]?.end ?? end) {
      while (markup[tag]?.end <= at) tag++;
      plain += text.slice(at, Math.max(at, Math.min(end, markup[tag]?.start ?? end)));
    }
    if (!plain.trim()) continue;
    let level = /^#{1,6}(?= )/.exec(content)?.[0].length;
    for (; headings[heading]?.offset < end; heading++) level = headings[heading].level;
    lines.push({ number, offset: start + text.slice(start, end).search(/\S/), text: plain.trim(), level });
  }
  return lines;
}

export function blocksOf(lines: Line[]): Block[] {
  const gaps = lines.map(({ number }, i) => (i ? number - lines[i - 1].number - 1 : 1));
  const isLineAParagraph =
    gaps.filter(Boolean).length < lines.length / 30 ||
    lines.filter(({ text }) => text.length > 200).length > lines.length / 10;
  const starts = gaps.flatMap((gap, i) => (gap || isLineAParagraph || lines[i].level || lines[i - 1].level ? [i] : []));
  return starts.map((start, i) => {
    const own = lines.slice(start, starts[i + 1]);
    const text = own.map((line) => line.text).join(' ');
    return {
      lines: own,
      text,
      words: text.match(/[\p{L}\p{M}]+/gu) ?? [],
      blankLinesBefore: gaps[start],
      level: own[0].level,
    };
  });
}
