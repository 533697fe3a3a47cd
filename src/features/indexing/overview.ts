import { languageShares, type Call } from '../../context/call';
import { yearOf } from '../../corpus/dates';

/** What the whole corpus is and what it lacks, with a text to begin on. */
export async function overview(call: Call, _: object) {
  const corpus = await call.corpus();
  const works = corpus.works.filter(({ words }) => words);
  const years = Int32Array.from(works.flatMap((work) => yearOf(work) ?? [])).sort();
  const first = works.find(({ ordered }) => ordered)?.documents[0].info;
  return {
    works: works.length,
    authors: new Set(works.flatMap(({ authors }) => authors)).size,
    // The span of a few dated works would pass for that of all.
    years: years.length > 0.9 * works.length ? { first: years[0], last: years[years.length - 1] } : null,
    languages: languageShares(works).map(({ name }) => name),
    undated: works.length - years.length,
    anonymous: works.filter(({ authors }) => !authors.length).length,
    troubledFiles: new Set(corpus.problems.map(({ file }) => file)).size,
    first: first ? { id: first.id, file: first.file, key: first.key, view: first.view, title: first.title } : null,
  };
}

export type Overview = Awaited<ReturnType<typeof overview>>;
