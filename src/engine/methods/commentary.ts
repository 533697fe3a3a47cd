import { passageAt } from '../../intertexts/notebook/anchor';
import type { Call } from '../call';
import { mappedComparison } from '../commentary/comparison';
import { concordance, selectedWords, tableOfAllLines, type ConcordanceQuery } from '../commentary/concordance';
import { changeEntry, notebook, reattachEntry, removeEntry, saveParallel, verdicts } from '../commentary/notebook';
import { exportNotebook } from '../commentary/notebook-export';
import { passagesIn, surroundings } from '../commentary/reading';
import { findWorks } from '../commentary/work-choices';
import { resolveSelection, type Selection } from '../selection';

export const commentaryMethods = {
  concordance,
  async concordanceLines(call: Call, query: ConcordanceQuery) {
    const { lines, lineCount } = await concordance(call, query);
    return { lines, lineCount };
  },
  selectedWords,
  concordanceTable: tableOfAllLines,

  /** The selected words, without markup and with their citation. */
  selectedPassage: async (call: Call, { selection }: { selection: Selection }) =>
    passageAt(resolveSelection(await call.corpus(), selection)),

  notebook,
  verdicts,
  saveParallel,
  changeEntry,
  removeEntry,
  reattachEntry,
  exportNotebook,

  passagesIn,
  surroundings,
  findWorks,
  mappedComparison,
};
