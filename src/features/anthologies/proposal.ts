/** A story, or a stretch that is set aside. Places are pages of the scan, or in a full text lines from 1. */
export interface Part {
  start: number;
  /** Empty where none is known. */
  title: string;
  setAside: boolean;
}

export interface ProposedPart extends Part {
  /** Its last page or line. */
  end: number;
  confidence: number;
}

/** A page, or about a page's worth of lines. */
export interface Step {
  at: number;
  length: number;
  /** From 0 to 1: how like those before it are its running head or, in a full text, its names. */
  likeness: number | null;
  /** That a story begins here. */
  confidence: number;
}

export interface Proposal {
  parts: ProposedPart[];
  /** The divisions that were found but not made, since they seem to be the chapters of one work. */
  chapters: ProposedPart[];
  steps: Step[];
}

/** Sets aside the parts that `isMatter` from each end inwards, so that a story about writers in the middle stays. */
export function setAsideMatter(parts: ProposedPart[], isMatter: (part: ProposedPart) => boolean): void {
  for (const inwards of [parts, parts.toReversed()]) {
    for (const part of inwards) {
      if (part.setAside) continue;
      if (parts.every((other) => other.setAside || other === part) || !isMatter(part)) break;
      part.setAside = true;
    }
  }
}

/** Makes one work of all the stories. */
export function asOneWork(parts: ProposedPart[], title: string): ProposedPart[] {
  const first = parts.findIndex(({ setAside }) => !setAside);
  const last = parts.findLastIndex(({ setAside }) => !setAside);
  return parts.toSpliced(first, last - first + 1, { ...parts[first], end: parts[last].end, title });
}
