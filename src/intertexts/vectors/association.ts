import { withRoom } from '../../numeric/arrays';
import type { SparseMatrix } from '../../numeric/sparse';
import { BREAK } from './sample';

/** Words to each side, nearer ones counting more. */
const WINDOW = Number(process.env.V_WINDOW ?? 8);
const MOST_CONTEXTS = Number(process.env.V_CONTEXTS ?? 10_000);
/** Raising context counts to this power keeps rare contexts from dominating (Levy, Goldberg and Dagan 2015). */
const CONTEXT_SMOOTHING = 0.75;
const PRIOR = Number(process.env.V_PRIOR ?? 0.5);
const LEAST_RATIO = Number(process.env.V_LEAST ?? 1.3);

/** How much more often than by chance each word stands near each of the commonest words: positive PMI. */
export function associations(text: Uint16Array, wordCount: number): SparseMatrix {
  const columnCount = Math.min(wordCount, MOST_CONTEXTS);
  const { starts, positions } = occurrences(text, wordCount);
  const countOf = (word: number) => starts[word + 1] - starts[word];
  const chance = Float64Array.from({ length: columnCount }, (_, word) => countOf(word) ** CONTEXT_SMOOTHING);
  const chanceTotal = chance.reduce((sum, value) => sum + value, 0);

  const bounds = new Uint32Array(wordCount + 1);
  let columns = new Uint32Array(0);
  let values = new Float32Array(0);
  let entries = 0;
  const together = new Uint32Array(BREAK + 1);
  for (let word = 0; word < wordCount; word++) {
    for (let occurrence = starts[word]; occurrence < starts[word + 1]; occurrence++) {
      const at = positions[occurrence];
      for (let step = 1; step <= WINDOW && at >= step && text[at - step] !== BREAK; step++)
        together[text[at - step]] += WINDOW + 1 - step;
      for (let step = 1; step <= WINDOW && text[at + step] < BREAK; step++)
        together[text[at + step]] += WINDOW + 1 - step;
    }
    let total = 0;
    for (let context = 0; context < columnCount; context++) total += together[context];
    columns = withRoom(columns, entries + columnCount);
    values = withRoom(values, entries + columnCount);
    const first = entries;
    let squares = 0;
    for (let context = 0; context < columnCount; context++) {
      if (!together[context]) continue;
      // The prior shrinks what was seen only once or twice.
      const ratio = (together[context] + PRIOR * WINDOW) / ((total * chance[context]) / chanceTotal + PRIOR * WINDOW);
      together[context] = 0;
      if (ratio <= LEAST_RATIO) continue;
      columns[entries] = context;
      squares += (values[entries++] = Math.log(ratio)) ** 2;
    }
    const scale = squares ** -NORM;
    for (let entry = first; entry < entries; entry++) values[entry] *= scale;
    bounds[word + 1] = entries;
  }
  return { columnCount, bounds, columns, values };
}
const NORM = Number(process.env.V_NORM ?? 0.25);

function occurrences(text: Uint16Array, wordCount: number) {
  const starts = new Uint32Array(wordCount + 1);
  for (let at = 0; at < text.length; at++) if (text[at] !== BREAK) starts[text[at] + 1]++;
  for (let word = 0; word < wordCount; word++) starts[word + 1] += starts[word];
  const next = starts.slice();
  const positions = new Uint32Array(starts[wordCount]);
  for (let at = 0; at < text.length; at++) if (text[at] !== BREAK) positions[next[text[at]]++] = at;
  return { starts, positions };
}
