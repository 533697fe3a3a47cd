import { join } from 'node:path';
import { crossValidated, fit, scored } from './fit.mjs';
import { callOn, lectio, readList, within } from './lists.mjs';

/** How much each parallel counts. Those within one language teach too, when they are looked for by the table alone. */
const LISTS = { macrobius: 3, knauer: 1, hunter: 0.5, 'lucan-vergil': 0.5 };
/** Neighbouring lines share their sources, so a fold takes so many together. */
const FOLD_LINES = 50;

function passagesAt(corpus, file, locus) {
  const { document, tokens } = lectio.resolveSelection(corpus, { file, locus });
  return { document, tokens, start: document.passageOf(tokens.start), end: document.passageOf(tokens.end - 1) + 1 };
}

export async function searchesOf(call, name, rows, weight) {
  const corpus = await call.corpus();
  const byQuery = new Map();
  for (const row of rows)
    byQuery.set(`${row.locus} ${row.source}`, [...(byQuery.get(`${row.locus} ${row.source}`) ?? []), row]);
  const searches = [];
  for (const parallels of byQuery.values()) {
    const target = passagesAt(corpus, parallels[0].file, parallels[0].locus);
    const cited = parallels.map((row) => passagesAt(corpus, row.source, `${row.source_start}-${row.source_end}`));
    const languages = await lectio.languagePair(call, target.document.info.language, cited[0].document.info.language);
    const query = lectio.acrossQuery(languages, target);
    const hitsIn = ({ document, start, end }) =>
      lectio.rankAcross(
        query,
        new lectio.SearchSpace([[{ document, passages: { start, end } }]]),
        [lectio.CANDIDATES],
        new lectio.Scratch(),
      )[0];
    const hits = hitsIn({ document: cited[0].document, start: 0, end: cited[0].document.stored.passageCount });
    const answers = cited.map(
      ({ start, end }) =>
        ({ window }) =>
          window.centre >= start - 2 && window.centre < end + 2,
    );
    const books =
      name === 'knauer' &&
      parallels.map((row) => hitsIn(passagesAt(corpus, row.source, row.source_start.split('.')[0])));
    searches.push({
      name,
      weight,
      hits,
      answers,
      books,
      cited,
      locus: parallels[0].locus,
      fold: Math.floor(target.start / FOLD_LINES),
    });
  }
  return searches;
}

/** Prints what cross-validated weights find, and returns those fitted on everything. */
export async function measureAcross(data) {
  const call = callOn(join(data, 'classics'));
  const searches = [];
  for (const [name, weight] of Object.entries(LISTS)) {
    const rows = readList(data, name).filter(
      ({ locus }) => name !== 'lucan-vergil' || Number(locus.split('.')[1]) % 3 === 0,
    );
    searches.push(...(await searchesOf(call, name, rows, weight)));
  }
  // A scholar often selects more than the line that has the parallel.
  const widened = readList(data, 'lucan-vergil').flatMap((row) => {
    const [book, line] = row.locus.split('.').map(Number);
    return line % 6 === 1 && line > 3 && line < 680 ? { ...row, locus: `${book}.${line - 3}-${line + 3}` } : [];
  });
  searches.push(...(await searchesOf(call, 'widened', widened, 1)));
  const useful = searches.filter(({ hits }) => hits.length);
  const weightsFor = crossValidated(useful);
  for (const list of Object.keys(LISTS)) {
    const [ranks, inBook, onLine, reached] = [[], [], [], []];
    for (const search of searches.filter(({ name }) => name === list)) {
      const best = (hits) => lectio.apart(scored(hits, weightsFor(search)), 50);
      const listed = best(search.hits);
      search.answers.forEach((finds, index) => {
        ranks.push(listed.findIndex(finds) + 1 || Infinity);
        reached.push(search.hits.some(finds) ? 1 : Infinity);
        if (!search.books) return;
        const [book, line] = [best(search.books[index]), search.cited[index].start];
        inBook.push(book.findIndex(finds) + 1 || Infinity);
        onLine.push(book.findIndex(({ window }) => window.centre === line) + 1 || Infinity);
      });
    }
    const own = inBook.length
      ? `; in its own book, top 50 ${within(inBook, 50)}, on the very line ${within(onLine, 50)}`
      : '';
    console.log(
      `${list}: top 10 ${within(ranks, 10)}, top 50 ${within(ranks, 50)}, among the candidates ${within(reached, 1)}${own}`,
    );
  }
  return fit(useful);
}
