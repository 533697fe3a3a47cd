import { callOn, lectio, loadParallels, SETS } from './parallels.mjs';

const PLACES = 50;

/** The share of lines whose best source, when each is searched for alone, is also shown for `length` lines together. */
export async function measureSelections(data, length, count) {
  const call = callOn(data, SETS.lucan);
  const [{ target, selection, scope }] = await loadParallels(data, SETS.lucan);
  const { document } = target;
  const find = async (first, end, top) => {
    const range = document.rangeOf(document.spanOfTokens(document.tokensOfPassages(first, end)));
    return (await lectio.findIntertexts(call, { selection: { ...selection, range }, scope, top, wait: true })).results;
  };
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const first = Math.floor((index * (document.stored.passageCount - length)) / count);
    const together = await find(first, first + length, PLACES);
    for (let line = first; line < first + length; line++) {
      const [best] = await find(line, line + 1, 1);
      kept += Number(together.some(({ start, end }) => start < best.end && best.start < end));
    }
  }
  return Number(((100 * kept) / (length * count)).toFixed(1));
}
