import type { Job } from '../../../base/job';
import { CAPITALISED } from '../../../language/tokens';
import { isAlwaysCapital } from '../../../models/proper-names';
import { sortDistinct } from '../../../numeric/arrays';
import type { Lexicon } from '../../../store/lexicon';
import type { Passages } from '../passages';
import { groupBy, groupByEach } from '../../../base/group-by';

/** DBLP tells namesakes apart as `Jun Zhu 0001`. */
const SUFFIX = /,? (jr|sr|ii|iii|iv|the (elder|younger)|0\d{3})\.?$/i;

/** The last word of the surname, as it is spelt: `Woolf, Virginia`, `Virginia Woolf` and `V. Woolf Jr.` give `Woolf`. */
export const surnameOf = (author: string): string =>
  author
    .replace(/ ?\(.*?\)/g, '')
    .replace(SUFFIX, '')
    .split(',')[0]
    .match(/[\p{L}\p{M}'’]+(?=[^\p{L}\p{M}\d]*$)/u)?.[0] ?? '';

/** For each surname that is mentioned, the works that bear it and the passages that name it, in order (Appendix C). */
export async function findMentions(
  passages: Passages,
  { forms: table, profile }: Lexicon,
  job: Job,
): Promise<{ bearers: number[]; passages: Uint32Array }[]> {
  const { works } = passages;
  const surnames = new Map(
    [...new Set(works.flatMap(({ authors }) => authors))].map((name) => [name, surnameOf(name)]),
  );
  const worksOfSurname = groupByEach(
    works.keys(),
    (work) => new Set(works[work].authors.map((name) => surnames.get(name)!).filter(({ length }) => length > 1)),
  );
  const formsOf = (surname: string) =>
    [surname, `${surname}'s`]
      .map((spelling) => table.find(profile.fold(spelling.normalize('NFKC'))))
      .filter((form) => form >= 0);
  const isSurname = new Uint8Array(table.size);
  for (const form of [...worksOfSurname.keys()].flatMap(formsOf)) isSurname[form] = 1;
  // "Long" or "Field" at the start of a sentence names nobody, if the corpus also has it as a plain word.
  const isPlainWord = new Uint8Array(table.size);
  const mentions: { form: number; passage: number; isCertain: boolean }[] = [];
  for (let passage = 0; passage < passages.count; passage++) {
    const { document, start, end } = passages.piece(passage);
    if (!document.info.ordered) continue;
    const [forms, flags] = [document.forms(), document.flags()];
    for (let token = start; token < end; token++) {
      const form = forms[token];
      if (!isSurname[form]) continue;
      if (flags[token] & CAPITALISED) mentions.push({ form, passage, isCertain: !isAlwaysCapital(flags[token]) });
      else isPlainWord[form] = 1;
    }
    await job.yieldOrCancel();
  }
  const byForm = groupBy(mentions, ({ form, isCertain }) => (isCertain || !isPlainWord[form] ? form : undefined));
  const naming = (form: number) => (byForm.get(form) ?? []).map(({ passage }) => passage);
  return [...worksOfSurname]
    .map(([surname, bearers]) => ({
      bearers,
      passages: sortDistinct(Uint32Array.from(formsOf(surname).flatMap(naming))),
    }))
    .filter(({ passages }) => passages.length);
}
