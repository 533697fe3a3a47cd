import { groupBy } from '../../base/group-by';
import type { Metadata } from '../model';
import { bearersOf } from './canon/canon';
import { authorsNamed, SMALL_WORD, spaced, titled, type FileName } from './file-names';
import type { Entry } from './merge';
import { folderOfFile, type NameChoice, type NamePattern } from './name-choices';
import { beginsWithTitle, endsWithName } from './name-in-text';

type Place = NamePattern['author'];
type Sided = Entry & { name: FileName & Required<Pick<FileName, 'sides'>> };

/** How the names of one folder were read. */
export interface Naming extends NameChoice {
  isChosen: boolean;
  /** The files whose names matter and could be read in another way. */
  files: number;
  example: string;
}

/** Kinds of text, ranks, numbers and adjectives, with which titles begin and nobody's name does. */
const NO_NAME = new Set(
  `address article book chap chapter doc document draft essay file id item lecture letter no note notes page poem sample
  scan sermon sonnet speech story test text aunt captain doctor king lady lord miss mr mrs prince queen saint sir uncle
  one two three first second last my our his her this all how what complete collected selected good great little new old
  `.split(/\s+/),
);
const PERSON = /^(\p{Lu}[\p{L}.,'’-]* ?){1,4}$/u;
const TITLE = /^(The|An?|Copy of) (?!\p{Lu}\.? )| (an?|at|for|in|on|to) /u;
/** What people, file managers and browsers put after a title. */
const AFTER_TITLE = /^((chapter|book|act|scene|canto) (\d+|[ivxl]+)\b|(copy|copie|copia|kopie|wiki\w+)( ?[(,].*)?$)/i;
/** So many titles are hardly ever all of two words. */
const TOO_REGULAR = 8;

function couldBeAuthor({ first, last, partedBy }: Sided['name']['sides'], place: Place): boolean {
  if (partedBy === 'tesserae' || partedBy === 'zotero') return place === 'first';
  if (place === 'last') return partedBy === '-' && PERSON.test(last) && !TITLE.test(last) && !AFTER_TITLE.test(last);
  if (place === 'none' || NO_NAME.has(first.toLowerCase()) || SMALL_WORD.test(first.toLowerCase())) return false;
  if (partedBy === '-') return /^\p{Lu}/u.test(first) && !TITLE.test(first) && !AFTER_TITLE.test(last);
  return !(/^\p{Lu}/u.test(first) && SMALL_WORD.test(last.split('_')[0]));
}

/** Where the text itself, or what is stated of it, shows the author to stand in its name. */
function shownBy({ name: { stem, sides }, header, stated }: Sided): Place | undefined {
  if (sides.partedBy === 'tesserae' || sides.partedBy === 'zotero') return 'first';
  const { nameIsTitle } = header.metadata;
  if (nameIsTitle || (stated.title && beginsWithTitle(stated.title, stem))) return 'none';
  const isAuthor = (side: string) => stated.authors?.some((name) => endsWithName(name.split(',')[0], side));
  return nameIsTitle === false || isAuthor(sides.first) ? 'first' : isAuthor(sides.last) ? 'last' : undefined;
}

/** The stems whose side at `place` is shared with another stem, if at least two such sides recur: one may be a genre. */
function recurring(names: Sided['name'][], place: 'first' | 'last'): Set<string> {
  const bySide = [...groupBy(names, ({ sides }) => sides[place]).values()];
  const shared = bySide.filter((group) => group.some(({ stem }) => stem !== group[0].stem));
  return new Set(shared.length > 1 ? shared.flat().map(({ stem }) => stem) : []);
}

/** Each name votes, by what its text shows, by a well-known author in it, or by a side that recurs. */
function judge(entries: Sided[], titles: number, isKnown: (side: string) => boolean): Place {
  const names = entries.map(({ name }) => name);
  const recur = { first: recurring(names, 'first'), last: recurring(names, 'last') };
  const isRegular =
    names.length >= TOO_REGULAR &&
    names.every(({ year, sides }) => year && sides.partedBy === '_' && !sides.last.includes('_')) &&
    names.some(({ sides }) => sides.first !== names[0].sides.first);
  const votes = { first: 0, last: 0, none: titles };
  for (const entry of entries) {
    const { stem, sides } = entry.name;
    const possible = (['first', 'last'] as const).filter((place) => couldBeAuthor(sides, place));
    const isNobody = sides.partedBy === '_' && possible.length && !authorsNamed(sides.first).length;
    const vote =
      shownBy(entry) ??
      possible.find((place) => isKnown(sides[place])) ??
      possible.find((place) => recur[place].has(stem)) ??
      (possible.length ? ((isRegular || isNobody) && 'first') || undefined : 'none');
    if (vote) votes[vote]++;
  }
  const best = votes.last > votes.first ? 'last' : 'first';
  if (votes[best] >= Math.max(1, votes.none, names.length / 5)) return best;
  // A dash usually follows an author, while an underscore is often only a space.
  return names.filter(({ sides }) => sides.partedBy === '-').length > names.length / 2 ? 'first' : 'none';
}

/** What a name says if its author stands at `place`. */
export function metadataOfName({ stem, year, sides }: FileName, place: Place): Metadata & { title: string } {
  // `Dickinson_1129` and `Lincoln_1862` have no title to part from the author.
  const alone = !sides && place === 'first' && (year ? /^\p{L}+$/u : /^\p{L}+(?=[-_ ]\d+$)/u).exec(stem)?.[0];
  if (!sides || place === 'none')
    return { title: spaced(stem) || stem, year, ...(alone && { authors: authorsNamed(alone) }) };
  const { first, last, partedBy } = sides;
  if (place === 'last' && partedBy === '_') {
    const at = stem.lastIndexOf('_');
    return { title: spaced(stem.slice(0, at)), authors: authorsNamed(stem.slice(at + 1)), year };
  }
  const [author, title] = place === 'first' ? [first, last] : [last, first];
  const shown = partedBy === 'tesserae' ? titled(title.replaceAll('.', ' ')) : spaced(title);
  return { title: shown, authors: authorsNamed(author), year };
}

/** Judges the names of each folder as one pattern, unless the scholar has chosen it, and sets what each name says. */
export function applyNamePatterns(entries: Entry[], choices: NameChoice[]): Naming[] {
  const known = new Map<string, boolean>();
  const isKnown = (side: string) => known.get(side) ?? known.set(side, bearersOf(side).length > 0).get(side)!;
  const namings: Naming[] = [];
  for (const [folder, inFolder] of groupBy(entries, ({ name, header }) => name && folderOfFile(header.file))) {
    const chosen = choices.find((choice) => choice.folder === folder);
    const sided = inFolder.filter((entry): entry is Sided => entry.name!.sides !== undefined);
    const bareTitles = inFolder.filter(({ name }) => name!.year && !name!.sides).length;
    const usual = chosen?.author ?? judge(sided, bareTitles, isKnown);
    for (const entry of inFolder) {
      const { sides } = entry.name!;
      const judged = () => (sides && (shownBy(entry as Sided) ?? (couldBeAuthor(sides, usual) && usual))) || 'none';
      entry.named = metadataOfName(entry.name!, chosen ? usual : judged());
    }
    const open = inFolder.filter(
      ({ name, stated }) => (name!.sides && !stated.authors) || (name!.hasNumber && stated.year === undefined),
    );
    if (!open.length && !chosen) continue;
    const year = chosen?.year ?? inFolder.some(({ name }) => name!.year);
    const isTypical = ({ name, named }: Entry) =>
      name!.hasNumber === year && (usual === 'none' ? !named!.authors : named!.authors?.length);
    const example = (open.find(isTypical) ?? open.find(({ name }) => name!.hasNumber) ?? open[0] ?? inFolder[0]).header;
    namings.push({ folder, author: usual, year, isChosen: !!chosen, files: open.length, example: example.file });
  }
  return namings;
}
