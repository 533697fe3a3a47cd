import { existsSync } from 'node:fs';
import { saveWhole } from '../../../base/save';
import { UserError } from '../../../base/user-error';
import type { Call } from '../../../context/call';
import { timeOf } from '../../../numeric/years';
import type { Comparison } from '../comparison/comparison';
import { keyOf } from '../imports';
import { groupByEach } from '../../../base/group-by';
import { placeOf, textOfPiece } from '../passages';
import { periodsOf } from '../perplexity/periods';
import { planOf } from '../study';

/** For each passage, the works within its window that it quotes or whose author it names. */
function worksCited({ quoting, naming, timeline, workOf, window }: Comparison): Map<number, number[]> {
  const { works } = timeline;
  return groupByEach(works.keys(), (work) =>
    [...new Set([quoting[work], ...naming[work]].flatMap((list) => [...list]))].filter(
      (passage) => Math.abs(timeOf(works[workOf[passage]].year) - timeOf(works[work].year)) <= window,
    ),
  );
}

/** Writes the passages as JSON lines, with all that it takes to encode them or to train the paper's models elsewhere. */
export async function exportPassages(
  call: Call,
  { path, language }: { path: string; language?: string },
): Promise<number> {
  if (!path.endsWith('.jsonl')) throw new UserError('Give the file of passages a name that ends in .jsonl.');
  // An existing file may hold vectors that took hours to compute.
  if (existsSync(path)) throw new UserError(`${path} already exists. Give a new name.`);
  const plan = await planOf(call, { language, representation: 'perplexity', published: true, ownModels: true });
  const { passages, comparison } = await plan.design();
  const { timeline, window } = comparison;
  const cited = worksCited(comparison);
  const scorable = new Set(timeline.scorable(window));
  function* lines() {
    for (let passage = 0; passage < passages.count; passage++) {
      call.job.signal.throwIfAborted();
      call.job.report('Writing the passages', passage / passages.count);
      const [piece, index] = [passages.piece(passage), passages.workOf[passage]];
      const { id: work, authors, year } = passages.works[index];
      const text = textOfPiece(piece);
      const line = {
        ...{ key: keyOf(text), id: piece.document.info.id, line: placeOf(piece).line, work, authors, year },
        periods: scorable.has(timeline.cohortOf[index]) ? periodsOf(year, window) : null,
        withheldFrom: (cited.get(passage) ?? []).map((other) => passages.works[other].id),
        text,
      };
      yield `${JSON.stringify(line)}\n`;
    }
  }
  await saveWhole(path, lines());
  return passages.count;
}
