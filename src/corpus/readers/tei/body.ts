import type { Attributes, MarkupHandler } from '../markup';
import { LINE, PARAGRAPH, type TextBuilder } from '../text-builder';
import { DIVISION, type Landmark } from './landmarks';
import { typeOf } from './scheme';

const names = (list: string) => new Set(list.split(' '));

const APPARATUS = names('note wit witdetail listapp listbibl listwit bibl fw figdesc desc castlist index interpgrp am');
const EDITORS_DIVISION = /^(apparatus|commentary|bibliography|(foot|end)?notes|titlepage)$/i;
const PARAGRAPHS = names('p ab lg head sp list table opener closer trailer epigraph argument byline dateline figure');
const LINES = names('l item row speaker signed salute');
/** Holders of alternatives, whose own white space is only layout. */
const ALTERNATIVES = names('choice subst app rdggrp');
const QUOTATIONS = names('q said quote socalled');
const UNCHOSEN = names('sic orig abbr');
/** Too many to keep, and never cited. */
const TOKENS = names('w pc c g');
const OPENS = /^[\p{Ps}\p{Pi}¿¡—]/u;
const CLOSES = /^[\p{Pe}\p{Pf}.,;:!?·…—]/u;

/** Stands for what the edition lacks. Within a word it has no space beside it. */
const GAP = '[…]';

function lacksLetters({ extent, unit, reason = '' }: Attributes): boolean {
  return /letter|char/.test(`${extent} ${unit}`) || (!(extent ?? unit) && /illegible|damage/.test(reason));
}

interface Opened {
  name: string;
  /** Its own, or that of the nearest element around it that has one. */
  landmark: Landmark;
  joinsNext: boolean;
  hasReading?: boolean;
}

/** Writes the body of a TEI text as its editor would have it read: lemmas, corrections and expansions, no apparatus. */
export class TeiBody implements MarkupHandler {
  readonly root: Landmark;
  private readonly opened: Opened[] = [];
  private readonly within = { l: 0, quote: 0, speaker: 0, division: 0 };

  constructor(private readonly output: TextBuilder) {
    this.root = this.landmark('body', {});
  }

  private landmark(name: string, attributes: Attributes): Landmark {
    const start = this.output.mark();
    return { name, attributes, start, end: start, isQuoted: this.within.quote > 0, children: [] };
  }

  private isLeftOut(name: string, { type = '', rend, hand }: Attributes): boolean {
    const parent = this.opened.at(-1)?.name;
    if (name === 'lem' || name === 'rdg') {
      const entry = this.opened.findLast((each) => each.name === 'app');
      if (!entry || entry.hasReading) return name === 'rdg';
      entry.hasReading = true;
    }
    // A plain `del` is a line that the editor suspects and prints; the others were struck out in a manuscript.
    if (name === 'del')
      return parent === 'subst' || hand !== undefined || /strike|erasure|overstr|cross/.test(rend ?? '');
    if (name === 'ref' || name === 'ptr') return /note/i.test(type);
    if (DIVISION.test(name)) return EDITORS_DIVISION.test(type);
    return APPARATUS.has(name) || (parent === 'choice' && UNCHOSEN.has(name));
  }

  open(name: string, attributes: Attributes): boolean {
    const { output, within } = this;
    if (this.isLeftOut(name, attributes)) return false;
    if (name === 'gap' || /^char:EOL(un)?hyphen$/.test(attributes.ref ?? '')) {
      if (name === 'gap') output.write(lacksLetters(attributes) ? GAP : ` ${GAP} `);
      else output.join();
      return false;
    }
    const parent = this.opened.at(-1);
    // A speech that opens with its speaker's name is set as in a play.
    if (name === 'label' && parent?.name === 'said') output.quoting.at(-1)!.attributes = { rend: 'none' };
    if (QUOTATIONS.has(name)) output.openQuotation(name, attributes);
    let landmark = parent?.landmark ?? this.root;
    if (parent && !TOKENS.has(name)) landmark.children.push((landmark = this.landmark(name, attributes)));
    this.opened.push({ name, landmark, joinsNext: attributes.join === 'right' || attributes.join === 'both' });
    this.boundary(name, 1);
    if (attributes.break === 'no') output.joinBroken();
    else if (name === 'lb' && !within.l) output.end(LINE);
    else if (name === 'lb' || name === 'cell' || name === 'space' || attributes.unit === 'para') output.write(' ');
    else if (attributes.join === 'left' || attributes.join === 'both') output.join();
    this.outline(name, attributes, parent?.name ?? '');
    return true;
  }

  private outline(name: string, attributes: Attributes, parent: string): void {
    const { output, within } = this;
    const n = attributes.n?.trim().replace(/^urn:.*|\.$/, '');
    if (name === 'head') output.heading(Math.max(1, within.division), { titlesDivision: DIVISION.test(parent) });
    else if (name === 'pb' || (name === 'milestone' && attributes.unit === 'page')) output.page(n ?? '');
    else if (DIVISION.test(name)) output.division({ level: within.division, type: typeOf(attributes), n });
  }

  text(text: string): void {
    const { name = '' } = this.opened.at(-1) ?? {};
    if (ALTERNATIVES.has(name)) return;
    // Where every word and stop is an element, the space between them is only the file's layout.
    if (name === 'pc' && CLOSES.test(text)) this.output.join();
    // Older EEBO files mark a word broken at a line end with this sign.
    this.output.write(text.replaceAll('∣', ''));
    if (name === 'pc' && OPENS.test(text)) this.output.join();
  }

  close(name: string): void {
    const { landmark, joinsNext } = this.opened.pop()!;
    if (landmark !== this.opened.at(-1)?.landmark) landmark.end = this.output.mark();
    if (joinsNext) this.output.join();
    if (QUOTATIONS.has(name)) this.output.closeQuotation();
    this.boundary(name, -1);
  }

  private boundary(name: string, step: 1 | -1): void {
    const { output, within } = this;
    if (name === 'l' || name === 'quote' || name === 'speaker') within[name] += step;
    else if (DIVISION.test(name)) within.division += step;
    output.inVerse = within.l > 0;
    output.inLabel = within.speaker > 0;
    const parent = this.opened.at(step > 0 ? -2 : -1)?.name ?? '';
    if (name === 'stage') {
      if (parent === 'p' || within.l) output.write(' ');
      else output.end(LINE);
    } else if (LINES.has(name) || (parent === 'sp' && PARAGRAPHS.has(name))) output.end(LINE);
    else if (PARAGRAPHS.has(name) || DIVISION.test(name)) output.end(PARAGRAPH);
  }
}
