import { firstMatches } from '../../base/matching';
import { languageShares, type Call } from '../../context/call';
import { dateLabel } from '../../corpus/dates';
import { otherNamesOf } from '../../corpus/metadata/conventions';
import type { Work } from '../../store/works';

export interface WorkSearch {
  typed: string;
  /** `searchable`: with word order. `comparable`: with another work in its language. */
  among: 'searchable' | 'comparable' | { comparableWith: string; language: string };
  /** Works, or documents of works, to put at the head of the list. */
  first?: string[];
}

function candidates(works: Work[], among: WorkSearch['among']): Work[] {
  if (among === 'searchable') return works.filter(({ ordered }) => ordered);
  if (among !== 'comparable')
    return works.filter(({ id, language }) => id !== among.comparableWith && language === among.language);
  const shared = new Set(languageShares(works).flatMap((share) => (share.works > 1 ? share.language : [])));
  return works.filter(({ language }) => shared.has(language));
}

/** The first works that answer to what was typed in a quick pick. */
export async function findWorks(call: Call, { typed, among, first }: WorkSearch) {
  const withWords = (await call.corpus()).works.filter(({ words }) => words);
  const ids = new Set(first);
  const isFirst = ({ id, documents }: Work) => ids.has(id) || ids.has(documents[0].info.id);
  const all = candidates(withWords, among);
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
