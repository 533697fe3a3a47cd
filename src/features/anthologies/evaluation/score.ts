/** A story's start is right anywhere from `lead`, its half-title or headnote, to `seq`, its first page of text. */
export interface LabelledStart {
  lead: number;
  seq: number;
}

/** Counts, so that volumes can be pooled. */
export interface Score {
  starts: number;
  predictions: number;
  exact: number;
  withinPage: number;
  /** Against `seq` alone. */
  strictExact: number;
  strictWithinPage: number;
}

/** The most pairs that can be made one to one: each range, by its end, takes the first free prediction in it. */
function matched(ranges: [number, number][], predictions: number[]): number {
  const free = predictions.toSorted((a, b) => a - b);
  return ranges
    .sort((a, b) => a[1] - b[1])
    .filter(([first, last]) => {
      const found = free.findIndex((seq) => seq >= first && seq <= last);
      return found >= 0 && free.splice(found, 1).length;
    }).length;
}

export function score(volumes: { starts: LabelledStart[]; predictions: number[] }[]): Score {
  const pooled = (count: (volume: (typeof volumes)[number]) => number) =>
    volumes.reduce((sum, volume) => sum + count(volume), 0);
  const hits = (from: keyof LabelledStart, slack: number) =>
    pooled(({ starts, predictions }) =>
      matched(
        starts.map((start) => [start[from] - slack, start.seq + slack]),
        predictions,
      ),
    );
  return {
    starts: pooled(({ starts }) => starts.length),
    predictions: pooled(({ predictions }) => predictions.length),
    exact: hits('lead', 0),
    withinPage: hits('lead', 1),
    strictExact: hits('seq', 0),
    strictWithinPage: hits('seq', 1),
  };
}
