import type { Attributes } from '../markup';
import type { Mark } from '../text-builder';

/** An element of the body that may bear on citations, with the next word after its start and after its end. */
export interface Landmark {
  name: string;
  attributes: Attributes;
  start: Mark;
  end: Mark;
  /** Its number may then be another work's. */
  isQuoted: boolean;
  children: Landmark[];
}

export const DIVISION = /^div\d?$/;

export const unitOf = ({ attributes }: Landmark) => attributes.unit?.toLowerCase() ?? '';
/** Perseus has `tr` for a translator’s lines. */
export const lineNumber = (n = '') => (/\d|^[a-z]$/.test(n) ? n.trim() : undefined);

export function descendants({ children }: Landmark, found: Landmark[] = []): Landmark[] {
  for (const child of children) if (found.push(child)) descendants(child, found);
  return found;
}
