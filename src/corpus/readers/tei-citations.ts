import type { Attributes } from './markup';

/** Divisions that are numbered, but not in citations. A card is a screenful in Perseus. */
const UNCITED = /^(edition|translation|card|strophe|antistrophe|epode)$/i;
const MILESTONE_UNITS = ['book', 'poem', 'letter', 'chapter', 'section', 'verse'];

/** Follows the numbers of books, chapters and lines through a TEI text. Each method returns the citation from there. */
export class Citations {
  private readonly divisions: string[] = [];
  private milestones: string[] = [];
  private lastLine = { within: '', number: 0 };

  constructor(
    /** Editions print only every fifth number, and the lines between are counted; without any, none is made up. */
    private readonly countsLines: boolean,
    private readonly divisionsBeforeLine?: number,
  ) {}

  private get numbers(): string[] {
    return [...this.divisions, ...this.milestones].filter(Boolean);
  }

  get current(): string {
    return this.numbers.join('.');
  }

  enter({ n = '', type = '', subtype = '' }: Attributes): string {
    const isCited = !UNCITED.test(type === 'textpart' ? subtype : type) && !n.startsWith('urn:');
    this.divisions.push(isCited ? n.trim().replace(/\.$/, '') : '');
    if (this.divisions.at(-1)) this.milestones = [];
    return this.current;
  }

  leave(): string {
    if (this.divisions.pop()) this.milestones = [];
    return this.current;
  }

  milestone({ n, unit = '' }: Attributes): string | undefined {
    const level = MILESTONE_UNITS.indexOf(unit.toLowerCase());
    if (!n || level < 0) return undefined;
    this.milestones = [...Array.from({ length: level }, (_, above) => this.milestones[above] ?? ''), n];
    return this.current;
  }

  line({ n, part = '' }: Attributes): string | undefined {
    if (!this.countsLines) return undefined;
    const numbers = this.numbers.slice(0, this.divisionsBeforeLine);
    const within = numbers.join('.');
    const before = within === this.lastLine.within ? this.lastLine.number : 0;
    // The rest of a line that two speakers share has the number of its beginning.
    const label = n?.trim() || String(/^[MF]$/i.test(part) ? before : before + 1);
    this.lastLine = { within, number: Number(/(\d+)\D*$/.exec(label)?.[1] ?? before) };
    return within && !label.startsWith(`${within}.`) ? `${within}.${label}` : label;
  }
}
