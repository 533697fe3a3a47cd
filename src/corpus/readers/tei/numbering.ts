import type { Locus } from '../../model';
import type { Mark } from '../text-builder';
import { DIVISION, lineNumber, unitOf, type Landmark } from './landmarks';
import { numberLines, type Line } from './lines';
import { follow, typeOf, type PathState, type Scheme } from './scheme';

/** Numbered, but cited only if the lines in them are counted afresh. A card is a screenful in Perseus, named by its first line. */
const MINOR = /^(card|strophe|antistrophe|epode|mesode|ephymnion)$/;
/** Divisions whose lines are counted afresh, even if they have no number themselves. */
const POEM = /^(poem|sonnet|ode|song|epigram|canto|book|fragment)$/;

const isCitableType = (type: string) => type !== 'edition' && type !== 'translation';
const cleaned = (n = '') => (n.startsWith('urn:') ? '' : n.trim().replace(/\.$/, ''));

/** Some editions repeat the outer numbers in the inner: scene `1.2` of act `1`. */
function joined(outer: string, inner: string): string {
  const isWhole =
    inner.includes('.') &&
    (inner.startsWith(`${outer}.`) || inner.split('.').length > Math.max(2, outer.split('.').length));
  return outer && inner && !isWhole ? `${outer}.${inner}` : inner || outer;
}

interface Part {
  unit: string;
  n: string;
  isMinor?: boolean;
}

interface Rules {
  scheme?: Scheme;
  /** The milestones that are cited, from the largest unit down. */
  units: string[];
  /** Every element that begins a cited line. */
  lines: Set<Landmark>;
  /** Where most divisions have no number, those that have one are songs and the like. */
  numbersFewDivisions: boolean;
  linesInMinor: boolean;
}

/** Follows the numbers of books, chapters and lines through a text, by one set of rules. */
export class Numbering {
  readonly loci: Locus[] = [];
  /** Whether anything was cited that is finer than a division, or that the header asks for. */
  isOwn = false;
  private readonly returns = new Set<Locus>();
  private readonly divisions: Part[] = [];
  private milestones: Part[] = [];
  private readonly editionOfUnit = new Map<string, string | undefined>();
  private readonly lines: (Line & { locus: Locus })[] = [];
  private poems = 0;
  private depth = 0;
  /** How deep the division lies that holds the last line, while it is open. A song within it goes on with its count. */
  private lineDepth = Infinity;

  constructor(
    body: Landmark,
    private readonly rules: Rules,
  ) {
    const path = { next: [0], taken: 0 };
    for (const child of body.children) this.visit(child, path);
    numberLines(this.lines).forEach((number, at) => {
      const { locus } = this.lines[at];
      locus.label = joined(locus.label, number);
    });
  }

  /** The share of citations that have been given before to another place. */
  get repeats(): number {
    const labels = this.loci
      .filter((locus, at) => !this.returns.has(locus) && locus.offset !== this.loci[at + 1]?.offset)
      .map(({ label }) => label)
      .filter((label, at, all) => label && label !== all[at - 1]);
    return labels.length && 1 - new Set(labels).size / labels.length;
  }

  private label(withMinor = true): string {
    const parts = this.divisions.filter(({ n, isMinor }) => n && (withMinor || !isMinor));
    for (const milestone of this.milestones) {
      // A milestone may go on with the numbers of a division, or divide a page as Stephanus's 17a does.
      const same = parts.findIndex(
        ({ unit, n }) => unit === milestone.unit || (unit === 'page' && milestone.n.startsWith(n)),
      );
      parts.splice(same < 0 ? parts.length : same, Infinity, milestone);
    }
    return parts.map(({ n }) => n).reduce(joined, '');
  }

  private cite({ offset }: Mark, label: string, runsOn = false): Locus {
    const locus = runsOn ? { offset, label, runsOn } : { offset, label };
    this.loci.push(locus);
    return locus;
  }

  private visit(element: Landmark, above: PathState): void {
    const { scheme, lines } = this.rules;
    const { name, attributes } = element;
    const path = scheme ? follow(scheme, above, name, attributes) : { ...above, n: undefined };
    const isDeclared = path.n !== undefined;
    const isSection = name === 'seg' && this.rules.units.includes(typeOf(attributes));
    const isBlock = (isSection || /^(p|ab|lg)$/.test(name)) && !element.isQuoted;
    this.isOwn ||= Boolean(path.n);
    if (lines.has(element)) this.line(element, path.n ?? attributes.n);
    else if (name === 'milestone') this.milestone(element);
    else if (name !== 'l' && name !== 'lb' && (isDeclared || DIVISION.test(name) || isBlock)) {
      // Below the scheme's last step, the edition's finer divisions add to it.
      const isCited = !scheme || isDeclared || above.next.includes(scheme.steps.length);
      return this.division(element, isCited ? cleaned(path.n ?? attributes.n) : '', path);
    }
    for (const child of element.children) this.visit(child, path);
  }

  private division(
    { name, attributes, start, end, children }: Landmark,
    n: string,
    path: PathState & { n?: string },
  ): void {
    const { lines, linesInMinor } = this.rules;
    const unit = typeOf(attributes).replace(/^line$/, 'card');
    const isDivision = DIVISION.test(name);
    const isMinor = MINOR.test(unit) || !isDivision || (this.rules.numbersFewDivisions && !path.n);
    const isParagraph = name === 'p' || name === 'ab';
    const isCited = lines.size ? !isMinor || isParagraph || linesInMinor : unit !== 'card' || path.n;
    const part = { unit, n: isCitableType(unit) && isCited ? n : '', isMinor };
    this.isOwn ||= Boolean(part.n) && !isDivision;
    if (isDivision && POEM.test(unit) && this.lineDepth > this.depth) this.poems++;
    if (isDivision) this.depth++;
    this.divisions.push(part);
    if (part.n) this.milestones = [];
    const cite = (mark: Mark) => this.cite(mark, this.label());
    if (part.n) cite(start);
    else if (isDivision || (isParagraph && !children.some((child) => lines.has(child)))) this.returns.add(cite(start));
    for (const child of children) this.visit(child, path);
    this.divisions.pop();
    if (part.n) this.milestones = [];
    if (isDivision && --this.depth < this.lineDepth) this.lineDepth = Infinity;
    if (part.n || isDivision) this.returns.add(cite(end));
  }

  private milestone(element: Landmark): void {
    const [unit, n] = [unitOf(element), cleaned(element.attributes.n)];
    const { units } = this.rules;
    if (!n || !units.includes(unit)) return;
    // Cicero's chapters are marked within his sections, but are a second way of citing and no part of the first.
    const isRival = this.divisions.some((each) => each.n && units.indexOf(each.unit) > units.indexOf(unit));
    if (isRival || (this.rules.scheme?.steps.at(-1)?.name === 'l' && this.rules.lines.size)) return;
    // A text may carry the numbers of a second edition too.
    if (!this.editionOfUnit.has(unit)) this.editionOfUnit.set(unit, element.attributes.ed);
    if (this.editionOfUnit.get(unit) !== element.attributes.ed) return;
    this.milestones = [
      ...this.milestones.filter((above) => units.indexOf(above.unit) < units.indexOf(unit)),
      { unit, n },
    ];
    this.isOwn = true;
    this.cite(element.start, this.label(), /\d[a-f]$/.test(n) || /page|line/.test(unit));
  }

  private line({ name, attributes: { part }, start }: Landmark, n?: string): void {
    const within = this.label(this.rules.linesInMinor);
    const locus = this.cite(start, within, name !== 'l');
    this.lines.push({ n: lineNumber(n), part, group: `${this.poems} ${within}`, locus });
    this.lineDepth = this.depth;
    this.isOwn = true;
  }
}
