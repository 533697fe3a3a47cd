import type { Job } from '../../../base/job';
import { withRoom } from '../../../numeric/arrays';
import type { SparseMatrix } from '../../../numeric/sparse';
import type { Lexicon } from '../../../store/lexicon';
import type { Source } from '../retrieve/retriever';
import type { TermsOf } from './terms';
import { SOURCE_LETTERS, windowAround } from './windows';

export interface WindowCounts {
  /** Numbered as they first occur in the sources. */
  columnOfTerm: Map<string, number>;
  /** How often each term is in the window around each passage of each source. */
  matrix: SparseMatrix;
}

export async function countWindows(
  sources: Source[],
  lexicon: Lexicon,
  termsOf: TermsOf,
  job: Job,
): Promise<WindowCounts> {
  const columnOfTerm = new Map<string, number>();
  const columnsOfForm = new Map<number, number[]>();
  const columnOf = (term: string) => columnOfTerm.get(term) ?? columnOfTerm.set(term, columnOfTerm.size).size - 1;

  const bounds = new Uint32Array(sources.reduce((sum, { passages }) => sum + passages.end - passages.start, 1));
  let columns = new Uint32Array(0);
  let values = new Float32Array(0);
  let row = 0;
  for (const { document, passages } of sources) {
    const forms = document.forms();
    const passageBounds = document.passageBounds();
    const limits = { start: passageBounds[passages.start], end: passageBounds[passages.end] };

    // The source as one run of columns, of which every window is a part.
    const runStarts = new Uint32Array(limits.end - limits.start + 1);
    let run = new Uint32Array(runStarts.length);
    for (let token = limits.start, length = 0; token < limits.end; token++) {
      let own = columnsOfForm.get(forms[token]);
      if (!own) columnsOfForm.set(forms[token], (own = termsOf(forms[token]).map(columnOf)));
      run = withRoom(run, length + own.length);
      for (const column of own) run[length++] = column;
      runStarts[token - limits.start + 1] = length;
    }

    // Where in the matrix each column was last written, plus one.
    const lastEntry = new Uint32Array(columnOfTerm.size);
    for (let passage = passages.start; passage < passages.end; passage++, row++) {
      if (row % 512 === 0) await job.yieldOrCancel();
      const centre = { start: passageBounds[passage], end: passageBounds[passage + 1] };
      const window = windowAround(centre, limits, SOURCE_LETTERS, forms, lexicon.forms);
      const tokens = run.subarray(runStarts[window.start - limits.start], runStarts[window.end - limits.start]);
      columns = withRoom(columns, bounds[row] + tokens.length);
      values = withRoom(values, bounds[row] + tokens.length);
      bounds[row + 1] = countColumns(tokens, bounds[row], lastEntry, columns, values);
    }
  }
  const entries = bounds[row];
  return {
    columnOfTerm,
    matrix: {
      columnCount: columnOfTerm.size,
      bounds,
      columns: columns.slice(0, entries),
      values: values.slice(0, entries),
    },
  };
}

/** Writes one row from entry `first`, and returns where it ends. */
function countColumns(
  tokens: Uint32Array,
  first: number,
  lastEntry: Uint32Array,
  columns: Uint32Array,
  values: Float32Array,
) {
  let next = first;
  for (let i = 0; i < tokens.length; i++) {
    const column = tokens[i];
    if (lastEntry[column] <= first) {
      columns[next] = column;
      lastEntry[column] = ++next;
    }
    values[lastEntry[column] - 1]++;
  }
  return next;
}
