import type { Attributes } from './markup';
import type { TextBuilder } from './text-builder';

/** Divisions that are numbered, but not in citations. A card is a screenful in Perseus. */
const UNCITED = /^(edition|translation|card|strophe|antistrophe|epode)$/i;
/** Divisions whose lines are counted afresh, even if they have no number themselves. */
const POEM = /^(poem|sonnet|ode|song|epigram|canto|book)$/i;
const MILESTONE_UNITS = ['book', 'poem', 'letter', 'chapter', 'section', 'verse'];

/** How a file numbers its lines of verse: not at all, by stanza, or else through each division. */
export function lineNumbering(source: string): 'none' | 'stanza' | 'division' {
  if (!/<(?:\w+:)?l\s[^<>]{0,300}?\bn=/i.test(source)) return 'none';
  const restarts = /<lg\s[^<>]{0,300}?\bn=["'](?:2|ii)["'][^<>]{0,300}>\s*<l\s[^<>]{0,300}?\bn=["']1["']/i;
  return restarts.test(source) ? 'stanza' : 'division';
}

/** Some editions repeat the outer numbers in the inner: scene `1.2` of act `1`. */
const joined = (outer: string, inner: string) =>
  outer && inner && !inner.startsWith(`${outer}.`) ? `${outer}.${inner}` : inner || outer;

/** Follows the numbers of books, chapters and lines through a TEI text, and cites what is written by them. */
export class Citations {
  private readonly divisions: string[] = [];
  private milestones: string[] = [];
  private lastLine = { within: '', number: 0 };
  /** How deep the division lies that holds the last line, while it is open. A song within it goes on with its count. */
  private lineDepth = 0;
  /** The lines counted since the count began afresh, by their place among the loci, until one has a number. */
  private opening?: { at: number; number: number }[] = [];

  constructor(
    private readonly output: TextBuilder,
    /** Editions print only every fifth number, and the lines between are counted; without any, none is made up. */
    readonly numbering: ReturnType<typeof lineNumbering>,
    private readonly divisionsBeforeLine?: number,
  ) {}

  private numbers(count?: number): string {
    return [...this.divisions, ...this.milestones].filter(Boolean).slice(0, count).reduce(joined, '');
  }

  enter({ n = '', type = '', subtype = '' }: Attributes): void {
    const kind = type === 'textpart' ? subtype : type;
    const isCited = !UNCITED.test(kind) && !n.startsWith('urn:');
    this.divisions.push(isCited ? n.trim().replace(/\.$/, '') : '');
    if (this.divisions.at(-1)) this.milestones = [];
    if (POEM.test(kind) && !this.lineDepth) this.restart();
    this.output.cite(this.numbers());
  }

  leave(): void {
    if (this.divisions.pop()) this.milestones = [];
    if (this.divisions.length < this.lineDepth) this.lineDepth = 0;
    this.output.cite(this.numbers());
  }

  milestone({ n, unit = '' }: Attributes): void {
    const level = MILESTONE_UNITS.indexOf(unit.toLowerCase());
    if (!n || level < 0) return;
    this.milestones = [...Array.from({ length: level }, (_, above) => this.milestones[above] ?? ''), n];
    this.output.cite(this.numbers());
  }

  line({ n, part = '' }: Attributes): void {
    if (this.numbering === 'none') return;
    const within = this.numbers(this.divisionsBeforeLine);
    if (within !== this.lastLine.within) this.restart();
    const before = this.lastLine.number;
    // The rest of a line that two speakers share has the number of its beginning.
    const counted = /^[MF]$/i.test(part) ? before : before + 1;
    const label = n?.trim() || String(counted);
    const number = Number(/(\d+)\D*$/.exec(label)?.[1] ?? before);
    if (!n) this.opening?.push({ at: this.output.loci.length, number });
    else if (/\d/.test(n)) this.countBack(within, number - counted);
    this.lastLine = { within, number };
    this.lineDepth = this.divisions.length;
    this.output.cite(joined(within, label));
  }

  private restart(): void {
    this.lastLine.number = 0;
    this.opening = [];
  }

  /** An excerpt need not begin with line 1, and a motto before line 1 has no number. */
  private countBack(within: string, shift: number): void {
    const lines = (this.opening ?? []).map(({ at, number }) => ({ locus: this.output.loci.at(at), number }));
    this.opening = undefined;
    for (const { locus, number } of lines.filter(({ locus, number }) => locus?.label === joined(within, `${number}`)))
      locus!.label = joined(within, number + shift > 0 ? `${number + shift}` : '');
  }
}
