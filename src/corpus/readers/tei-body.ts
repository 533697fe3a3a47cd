import type { Attributes, MarkupHandler } from './markup';
import type { Citations } from './tei-citations';
import { LINE, PARAGRAPH, type TextBuilder } from './text-builder';

const names = (list: string) => new Set(list.split(' '));

const APPARATUS = names(
  'note wit witdetail listapp listbibl listwit bibl fw figdesc desc castlist gap index interpgrp am',
);
const EDITORS_DIVISION = /^(apparatus|commentary|bibliography|(foot|end)?notes|titlepage)$/i;
const DIVISION = /^div\d?$/;
const PARAGRAPHS = names('p ab lg head sp list table opener closer trailer epigraph argument byline dateline figure');
const LINES = names('l item row speaker signed salute');
/** Holders of alternatives, whose own white space is only layout. */
const ALTERNATIVES = names('choice subst app rdggrp');
const QUOTATIONS = names('q said quote socalled');
const UNCHOSEN = names('sic orig abbr');

/** Writes the body of a TEI text as its editor would have it read: lemmas, corrections and expansions, no apparatus. */
export class TeiBody implements MarkupHandler {
  private readonly opened: { name: string; hasReading?: boolean }[] = [];
  private readonly within = { l: 0, quote: 0, speaker: 0 };
  private joinsNext = false;

  constructor(
    private readonly output: TextBuilder,
    private readonly citations: Citations,
  ) {}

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
    const { output, citations, within } = this;
    if (attributes.break === 'no' || /^char:EOL(un)?hyphen$/.test(attributes.ref ?? '')) {
      output.join();
      this.joinsNext = true;
      return false;
    }
    if (this.isLeftOut(name, attributes)) return false;
    // A speech that opens with its speaker's name is set as in a play.
    if (name === 'label' && this.opened.at(-1)?.name === 'said') output.quoting.at(-1)!.attributes = { rend: 'none' };
    if (QUOTATIONS.has(name)) output.openQuotation(name, attributes);
    this.opened.push({ name });
    this.boundary(name, 1);
    if (name === 'milestone' && attributes.unit === 'para') output.write(' ');
    if (this.isCitable(name)) citations.enter(within.quote && !DIVISION.test(name) ? {} : attributes);
    else if (name === 'milestone') citations.milestone(attributes);
    else if (name === 'l' && !within.quote) citations.line(attributes);
    else if (name === 'lb' && !within.l) output.end(LINE);
    else if (name === 'lb' || name === 'cell' || name === 'space') output.write(' ');
    else if (name === 'head')
      output.heading(Math.max(1, this.opened.filter((each) => DIVISION.test(each.name)).length));
    return true;
  }

  text(text: string): void {
    if (ALTERNATIVES.has(this.opened.at(-1)?.name ?? '')) return;
    const written = this.joinsNext ? text.trimStart() : text;
    if (written) this.joinsNext = false;
    // Older EEBO files mark a word broken at a line end with this sign.
    this.output.write(written.replaceAll('∣', ''));
  }

  close(name: string): void {
    this.opened.pop();
    if (QUOTATIONS.has(name)) this.output.closeQuotation();
    this.boundary(name, -1);
    if (this.isCitable(name)) this.citations.leave();
  }

  private isCitable(name: string): boolean {
    return (
      DIVISION.test(name) || name === 'p' || name === 'ab' || (name === 'lg' && this.citations.numbering === 'stanza')
    );
  }

  private boundary(name: string, step: 1 | -1): void {
    const { output, within } = this;
    if (name === 'l' || name === 'quote' || name === 'speaker') within[name] += step;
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
