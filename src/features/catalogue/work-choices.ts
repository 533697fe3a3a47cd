import { firstMatches } from '../../base/matching';
import type { Call } from '../../context/call';
import { dateLabel } from '../../corpus/dates';
import { otherNamesOf } from '../../corpus/metadata/conventions';
import type { Work } from '../../store/works';

export interface WorkSearch {
  typed: string;
  /** `searchable`: only those with word order. */
  among?: 'searchable';
  /** Works, or documents of works, to put at the head of the list. */
  first?: string[];
}

/** The first works that answer to what was typed in a quick pick. */
export async function findWorks(call: Call, { typed, among, first }: WorkSearch) {
  const all = (await call.corpus()).works.filter(({ words, ordered }) => words && (ordered || !among));
  const ids = new Set(first);
  const isFirst = ({ id, documents }: Work) => ids.has(id) || ids.has(documents[0].info.id);
  const { items, count } = firstMatches(
    [...all.filter(isFirst), ...all.filter((work) => !isFirst(work))],
    typed,
    (work) => [...work.authors, work.title, ...otherNamesOf(work), dateLabel(work), work.id].join(' '),
  );
  return {
    count,
    items: items.map((work) => {
      const { id, title, authors, language, words, documents } = work;
      const parts = documents.map(({ info }) => ({ id: info.id, file: info.file }));
      return { id, title, authors, date: work.date, language, words, parts, isFirst: isFirst(work) };
    }),
  };
}
