import type { XmlElement } from '../elements';
import type { Attributes } from '../markup';

/** One step of an XPath from the `body` down. */
interface Step {
  name: string;
  /** At any depth below the step before. */
  isDeep: boolean;
  type?: string;
  /** Only where the element gives a part of the citation: the attribute that holds it, or `position()`. */
  use?: string;
}

/** The citation scheme that a header declares. */
export interface Scheme {
  steps: Step[];
  /** Such as book, chapter and line. */
  units: string[];
}

export const typeOf = ({ type = '', subtype = '' }: Attributes): string =>
  (type === 'textpart' ? subtype : type).toLowerCase();

function stepsOf(path: string): Step[] {
  const found = path.replace(/^.*\bbody\b/, '').matchAll(/(\/\/?)(?:\w+:)?([\w*]+)((?:\[[^\]]*\])*)/g);
  return Array.from(found, ([, axis, name, tests]) => ({
    name: name.toLowerCase(),
    isDeep: axis === '//',
    type: /@(?:sub)?type ?= ?\\?['"](?!textpart|edition|translation)(\w+)/.exec(tests)?.[1].toLowerCase(),
    use: /@([\w:]+) ?= ?\\?['"]?\$\d/.exec(tests)?.[1] ?? (/\[\$\d\]/.test(tests) ? 'position()' : undefined),
  }));
}

function stepsOfStructure(structure?: XmlElement): Step[] {
  if (!structure) return [];
  const { match = '', use = '@n' } = structure.attributes;
  const steps = stepsOf(/^\w/.test(match) ? `/${match}` : match);
  const last = steps.pop();
  const inner = structure.children.find(({ name }) => name === 'citestructure');
  return last ? [...steps, { ...last, use: use.replace('@', '') }, ...stepsOfStructure(inner)] : [];
}

/** From `citeStructure`, or else CTS's `cRefPattern`, or else the units of `refState` that are `types` of division. */
export function schemeOf(header: XmlElement, types: Set<string>): Scheme | undefined {
  const states = header
    .all('refsdecl')
    .map(({ children }) =>
      children.flatMap(({ attributes: { unit, refunit } }) => (unit ?? refunit)?.toLowerCase() ?? []),
    );
  const units = states.find((each) => each.length) ?? [];
  const cited = (steps: Step[]) => steps.filter(({ use }) => use).length;
  const [pattern = []] = header
    .all('crefpattern')
    .map(({ attributes: { replacementpattern = '' } }) =>
      /xpath/.test(replacementpattern) ? stepsOf(replacementpattern) : [],
    )
    .sort((a, b) => cited(b) - cited(a));
  const top = units.find((unit) => types.has(unit));
  const steps = [
    stepsOfStructure(header.all('citestructure')[0]),
    pattern,
    top ? [{ name: '*', isDeep: true, type: top, use: 'n' }] : [],
  ].find(cited);
  return steps || units.length ? { steps: steps ?? [], units } : undefined;
}

/** How far along a scheme's path an element is: the steps that its children may take next. */
export interface PathState {
  next: number[];
  /** How many of its children have taken a step, for `position()`. */
  taken: number;
}

/** Follows the path into a child element, and gives the number by which the scheme cites it, if it does. */
export function follow(
  { steps }: Scheme,
  parent: PathState,
  name: string,
  attributes: Attributes,
): PathState & { n?: string } {
  const fits = (step?: Step) =>
    step &&
    [name, name.replace(/\d$/, ''), '*'].includes(step.name) &&
    (!step.type || step.type === typeOf(attributes));
  const taken = parent.next.filter((at) => fits(steps[at]));
  const waiting = parent.next.filter((at) => at === steps.length || steps[at].isDeep);
  const use = taken.map((at) => steps[at].use).find(Boolean);
  return {
    next: [...new Set([...taken.map((at) => at + 1), ...waiting])],
    taken: 0,
    n: use === 'position()' ? String(++parent.taken) : use && (attributes[use] ?? ''),
  };
}
