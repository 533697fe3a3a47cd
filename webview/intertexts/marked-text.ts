import { html } from 'lit';
import type { Passage } from '../../src/engine/protocol';
import type { Evidence, Link } from '../../src/features/intertexts/api';
import { separated, type Content } from '../components/component';

interface Span {
  start: number;
  end: number;
}

/** Line breaks are kept as elements, for the style sheet to run them on or not as there is room. */
const verseLines = (text: string): Content[] =>
  text.split(/\s*\n\s*/).flatMap((line, index) => (index ? [html`<span class="break">${' '}</span>`, line] : [line]));

/** Draws a span as the pieces that `spans` cover and those between them. A span that overlaps another is left out. */
function pieces<Each extends Span>(
  { start, end }: Span,
  spans: Each[],
  within: (span: Each) => Content,
  between: (span: Span) => Content,
): Content[] {
  const parts: Content[] = [];
  let at = start;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    if (span.start < at || span.end > end) continue;
    parts.push(between({ start: at, end: span.start }), within(span));
    at = span.end;
  }
  return [...parts, between({ start: at, end })];
}

/** A passage with its side of each link marked, or the part of it that is given. */
export function markedText(
  { text, isVerse }: Passage,
  links: Link[],
  side: 'target' | 'source',
  part: Span = { start: 0, end: text.length },
): Content {
  return pieces(
    part,
    links.map((link) => ({ ...link[side], link })),
    ({ start, end, link: { kind, target, source } }) =>
      html`<mark title="${target.word} ~ ${source.word} (${kind})" class=${kind === 'related meaning' ? 'related' : ''}
        >${text.slice(start, end)}</mark
      >`,
    ({ start, end }) => (isVerse ? verseLines(text.slice(start, end)) : text.slice(start, end)),
  );
}

/** A result's text. Of a scene, only the sentences that match are shown until it is chosen. */
export function sourceText(source: Passage, { links, sentences = [] }: Evidence, isWhole: boolean): Content {
  const words = (part?: Span) => markedText(source, links, 'source', part);
  const sentence = (part: Span) => html`<span class="sentence">${words(part)}</span>`;
  if (sentences.length && !isWhole) return separated(sentences.map(sentence), ' … ');
  return pieces({ start: 0, end: source.text.length }, sentences, sentence, words);
}
