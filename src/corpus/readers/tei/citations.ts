import { citeByLayout, nested } from '../../citations/by-layout';
import { citeDivisions } from '../../citations/outline';
import type { Locus } from '../../model';
import type { XmlElement } from '../elements';
import type { TextBuilder } from '../text-builder';
import { descendants, DIVISION, lineNumber, unitOf, type Landmark } from './landmarks';
import { Numbering } from './numbering';
import { schemeOf, typeOf, type Scheme } from './scheme';

const MILESTONE_UNITS = ['book', 'poem', 'letter', 'chapter', 'section', 'verse'];
/** The Folger's through line numbers, and the First Folio's. */
const LINE_UNITS = /^(line|f?tln)$/;
/** A way of citing is passed over if it repeats its citations this much more often than another does. */
const TOLERANCE = 0.02;

const isLineBreak = (each: Landmark) =>
  each.name === 'lb' || (each.name === 'milestone' && LINE_UNITS.test(unitOf(each)));

/** The line breaks of one edition, if it numbers them through its divisions and not by the page. */
function numberedBreaks(all: Landmark[]): Landmark[] {
  const first = all.find((each) => isLineBreak(each) && each.attributes.n && !each.isQuoted);
  const isAlike = (each: Landmark) => isLineBreak(each) && each.attributes.ed === first?.attributes.ed;
  let [last, hasTurned] = [0, false];
  for (const each of first ? all : []) {
    const number = isAlike(each) ? Number(each.attributes.n) : NaN;
    if (number < last && hasTurned) return [];
    if (number || DIVISION.test(each.name)) [last, hasTurned] = [number || 0, false];
    hasTurned ||= each.name === 'pb';
  }
  // Where milestones carry the numbers, plain line breaks would count each line twice.
  return first ? all.filter((each) => isAlike(each) && (each.name === first.name || each.attributes.n)) : [];
}

/** None if no line has a number, since a count of our own could not be looked up. */
function citedLines(all: Landmark[], scheme?: Scheme): Set<Landmark> {
  const last = scheme?.steps.at(-1);
  const verses = all.filter(({ name }) => name === 'l');
  const isNumbered =
    verses.some(({ attributes, isQuoted }) => !isQuoted && lineNumber(attributes.n)) ||
    (last?.name === 'l' && last.use !== 'n');
  const citesBreaks = !scheme || (last && last.name !== '*' ? /^lb?$/.test(last.name) : scheme.units.includes('line'));
  const inVerse = new Set(isNumbered ? verses.flatMap((verse) => descendants(verse)) : []);
  const breaks = citesBreaks ? numberedBreaks(all.filter((each) => !inVerse.has(each))) : [];
  return new Set([...(isNumbered ? verses : []), ...breaks]);
}

/** Cites a body by its edition's scheme, or else by the numbers that it has, or else by chapter and page. */
export function citeTei(body: Landmark, header: XmlElement, output: TextBuilder): Locus[] {
  const all = descendants(body);
  const divisions = all.filter(({ name }) => DIVISION.test(name));
  const layout = output.layout();
  // The Deutsches Textarchiv gives each division its depth for a number.
  const numbered = layout.divisions.filter(({ n }) => n);
  if (numbered.length > 3 && numbered.every(({ n, level }) => n === String(level))) {
    for (const each of [...numbered, ...divisions.map(({ attributes }) => attributes)]) each.n = undefined;
  }
  const declared = schemeOf(header, new Set(divisions.map(({ attributes }) => typeOf(attributes))));
  const lines = citedLines(all, declared);
  const more =
    declared?.units.filter(
      (unit) => !MILESTONE_UNITS.includes(unit) && !LINE_UNITS.test(unit) && (unit !== 'card' || !lines.size),
    ) ?? [];
  const units = MILESTONE_UNITS.toSpliced(MILESTONE_UNITS.indexOf('section'), 0, ...more);

  const numbersFewDivisions = divisions.filter(({ attributes }) => attributes.n).length < divisions.length / 2;

  // A header may be wrong about its text, so its scheme holds only if it tells places apart as well as any other.
  let best: { numbering: Numbering; repeats: number } | undefined;
  for (const scheme of declared?.steps.length ? [declared, undefined] : [undefined]) {
    for (const linesInMinor of [false, true]) {
      if (best && best.repeats <= TOLERANCE) break;
      const numbering = new Numbering(body, { scheme, units, lines, numbersFewDivisions, linesInMinor });
      const { repeats } = numbering;
      if (numbering.isOwn && repeats < (best?.repeats ?? Infinity) - TOLERANCE) best = { numbering, repeats };
    }
  }
  if (!best) return citeByLayout(output.text(), layout);
  if (best.repeats <= TOLERANCE) return best.numbering.loci;
  // Then only their headings tell the poems or scenes apart.
  return nested(
    citeDivisions(
      layout.divisions.filter(({ n }) => !n),
      output.text().length,
    ),
    best.numbering.loci,
  );
}
