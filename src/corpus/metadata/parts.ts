import { groupBy } from '../../base/group-by';
import { authorKey } from '../authors';
import { formatOf } from '../formats';
import type { DocumentInfo } from '../model';
import { merge, type Entry } from './merge';

type InWork = Pick<DocumentInfo, 'work' | 'workTitle' | 'title'>;

const VOLUME_IN_TITLE = /[-–—,.:;\s]+[([]?(?:vol(?:ume)?|part|tome|band)\.? ?(?:\d+|[ivx]+)\b.*$/i;

/** Two authors' *Poems* are two works. A part that names no author goes with the rest if they have only one. */
function byAuthor(parts: Entry[]): Entry[][] {
  const groups = [...groupBy(parts, ({ stated }) => stated.authors?.map(authorKey).join()).values()];
  return groups.length > 1 ? groups : [parts];
}

/**
 * Finds the works that are in several documents, by a `work` column or else by the parts' file names, and gives each
 * part what only the others state.
 */
export function joinParts(entries: Entry[]): Map<Entry, InWork> {
  const taken = new Set(entries.map(({ id }) => id));
  const joined = new Map<Entry, InWork>();
  const groups = groupBy(entries, ({ stated, name }) =>
    stated.work ? `\n${stated.work.toLowerCase()}` : name?.part?.whole,
  );
  for (const parts of [...groups.values()].flatMap(byAuthor)) {
    const [{ stated, name, named }] = parts;
    if (parts.length === 1) {
      if (stated.work) parts[0].stated = { ...stated, title: stated.title ?? stated.work };
      continue;
    }
    const whole = stated.work ?? name!.part!.whole;
    let work = taken.has(whole) ? `${whole} (in parts)` : whole;
    for (let copy = 2; taken.has(work); copy++) work = `${whole} (${copy})`;
    taken.add(work);

    const common = merge(parts.map((part) => part.stated));
    const titles = new Set(parts.flatMap((part) => part.stated.title?.replace(VOLUME_IN_TITLE, '') ?? []));
    const workTitle = titles.size === 1 ? [...titles][0] : (stated.work ?? named!.title!);
    parts.forEach((part, at) => {
      const own = part.stated.title;
      // Lines are counted within a file, so a citation needs the part; a .tess tag is the whole work's already.
      const label = formatOf(part.header.file) === 'tess' ? '' : `, ${part.name?.part?.label ?? `part ${at + 1}`}`;
      joined.set(part, { work, workTitle, title: own && own !== workTitle ? own : workTitle + label });
      part.stated = merge([part.stated, common]);
    });
  }
  return joined;
}
