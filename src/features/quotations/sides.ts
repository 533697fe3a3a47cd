import picomatch from 'picomatch';
import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { isSameName } from '../../language/span';
import type { IndexedDocument } from '../../store/document';
import type { Work } from '../../store/works';
import { heldName, workNamed, type WorkName } from '../compare/api';

/** Any set of works. With `inSubcorpus`, only those of them that the scholar's filter lets through. */
export type Side = { inSubcorpus?: boolean } & (
  | { kind: 'everything' }
  /** All that is not on the other side. */
  | { kind: 'others' }
  | { kind: 'folder'; path: string }
  | { kind: 'author'; name: string }
  | { kind: 'works'; works: WorkName[] }
  /** Files or ids that match a glob, or lie in a folder of that name. */
  | { kind: 'glob'; pattern: string }
);

export interface Sides<Each = Side> {
  source: Each;
  target: Each;
}

/** The documents on one side, in the corpus's order, and what to call them. */
export interface ChosenSide {
  name: string;
  documents: IndexedDocument[];
  /** The same side, in a form that outlasts a rename. */
  held: Side;
}

const partsOf = (works: Work[]) => works.flatMap(({ documents }) => documents);
const isIn = (folder: string, file: string) => file.normalize().startsWith(`${folder.normalize().replace(/\/$/, '')}/`);

async function choose(call: Call, side: Side): Promise<ChosenSide> {
  const corpus = await call.corpus();
  const all = partsOf(side.inSubcorpus ? await call.subcorpus() : corpus.works).filter(({ info }) => info.words);
  const those = (name: string, test: (info: IndexedDocument['info']) => boolean) => ({
    name: side.inSubcorpus && call.settings.get('lectio.subcorpus').length ? `${name} in the subcorpus` : name,
    documents: all.filter(({ info }) => test(info)),
    held: side,
  });
  switch (side.kind) {
    case 'everything':
      return those('all works', () => true);
    case 'others':
      return those('all other works', () => true);
    case 'folder':
      return those(side.path, ({ file }) => isIn(side.path, file));
    case 'author':
      return those(side.name, ({ authors }) => authors.includes(side.name));
    case 'works': {
      const works = side.works.map((name) => workNamed(corpus, name));
      const ids = new Set(works.map(({ id }) => id));
      const name = works.length > 2 ? `${works.length} works` : works.map(({ title }) => title).join(' and ');
      return { ...those(name, ({ work }) => ids.has(work)), held: { ...side, works: works.map(heldName) } };
    }
    case 'glob': {
      const { pattern } = side;
      const matches = picomatch(pattern.normalize() || '/', { dot: true });
      const isNamed = (name: string) => isSameName(name, pattern) || matches(name.normalize());
      return those(pattern, ({ file, id, work }) => [file, id, work].some(isNamed) || isIn(pattern, file));
    }
  }
}

/** Refuses an empty side, with a sentence that says which. */
export async function chooseSides(call: Call, sides: Sides): Promise<Sides<ChosenSide>> {
  const chosen = { source: await choose(call, sides.source), target: await choose(call, sides.target) };
  for (const [end, other] of [
    ['source', 'target'],
    ['target', 'source'],
  ] as const) {
    const side = chosen[end];
    if (sides[end].kind === 'others') {
      const taken = new Set(chosen[other].documents);
      side.documents = side.documents.filter((document) => !taken.has(document));
    }
    if (!side.documents.length)
      throw new UserError(
        `There is no text in the ${end} (${side.name}), so nothing can be traced. Choose other works.`,
      );
    if (!side.documents.some(({ info }) => info.ordered))
      throw new UserError(`The ${end} (${side.name}) has only word counts, and quotations need words in their order.`);
  }
  return chosen;
}
