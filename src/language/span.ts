/** A half-open range. In text it counts UTF-16 units, as the editor does. */
export interface Span {
  start: number;
  end: number;
}

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** An order for strings that is the same in every locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** 0 within the span, 1 next to it, and so on. */
export const distanceFrom = ({ start, end }: Span, at: number): number =>
  at < start ? start - at : at >= end ? at - end + 1 : 0;

/** macOS may store a name's accents apart from their letters, where a keyboard types them together. */
export const isSameName = (a: string, b: string): boolean => a === b || a.normalize() === b.normalize();
