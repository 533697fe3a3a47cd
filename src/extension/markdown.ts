import type { Destination } from './places';

export const OPEN_PLACE = 'lectio.openPlace';

/** Markdown that Lectio wrote, as against text from a corpus. */
export class Markdown {
  constructor(readonly source: string) {}
}

type Part = Markdown | string | number;

const sourceOf = (part: Part): string =>
  part instanceof Markdown
    ? part.source
    : String(part)
        .replace(/\s+/g, ' ')
        // Entities for <, > and `: even with a backslash, they break emphasis in the editor's parser.
        .replace(/[!-/:-@[-`{-~]/g, (mark) => ('<>`'.includes(mark) ? `&#${mark.charCodeAt(0)};` : `\\${mark}`));

/** A template in which every value stays plain text on one line, unless it is itself Markdown: md`**${title}**`. */
export const md = (strings: TemplateStringsArray, ...values: Part[]): Markdown =>
  new Markdown(String.raw({ raw: strings }, ...values.map(sourceOf)));

/** The separator is Markdown; the default makes paragraphs. */
export const joinMarkdown = (parts: Part[], separator = '\n\n'): Markdown =>
  new Markdown(parts.map(sourceOf).join(separator));

/** A link that opens a place beside the text. */
export function placeLink(label: Part, { id, file, key, view, title, range, digest }: Destination): Markdown {
  const argument = JSON.stringify([{ id, file, key, view, title, range, digest }]).replaceAll('%', '\\u0025');
  const query = encodeURIComponent(argument).replace(/[()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return new Markdown(`[${sourceOf(label)}](command:${OPEN_PLACE}?${query} "Open beside")`);
}
