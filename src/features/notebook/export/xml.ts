export class Xml {
  constructor(readonly source: string) {}
}

export type Content = Xml | string | false | null | Content[];

/** What XML 1.0 cannot hold, even escaped, is dropped, and so are the codes that steer a terminal. */
export const withoutControls = (text: string): string =>
  text.replace(/[^\t\n\r\u0020-\u007e\u00a0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '');

const escaped = (text: string) =>
  withoutControls(text).replace(/[&<>"]/g, (mark) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[mark] ?? '&quot;');

const sourcesOf = (content: Content): string[] =>
  Array.isArray(content)
    ? content.flatMap(sourcesOf)
    : content
      ? [content instanceof Xml ? content.source : escaped(content)]
      : [];

export function inline(name: string, attributes: Record<string, string | undefined>, ...content: Content[]): Xml {
  const pairs = Object.entries(attributes).map(([key, value]) => (value ? ` ${key}="${escaped(value)}"` : ''));
  const inner = sourcesOf(content).join('');
  return new Xml(`<${name}${pairs.join('')}${inner ? `>${inner}</${name}>` : '/>'}`);
}

export function block(name: string, attributes: Record<string, string>, ...content: Content[]): Xml {
  const lines = sourcesOf(content).map((child) => `\n${child}`.replaceAll('\n', '\n  '));
  return inline(name, attributes, new Xml(`${lines.join('')}\n`));
}
