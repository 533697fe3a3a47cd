import type { Call, Provenance } from '../../context/call';
import { intertextsMethods, type Method } from '../intertexts/api';
import { withDoubletsFolded, type FoldedParallel } from './doublets';
import { outlineOf, positionFinder, type Outline, type Position } from './outline';
import { chooseSides, provenanceOfSides, type ChosenSide, type Side, type Sides } from './sides';

export interface CompareQuery extends Sides {
  method: Method;
  top: number;
}

export interface MappedParallel extends FoldedParallel {
  /** From 1. */
  rank: number;
  at: Sides<Position>;
}

/** A comparison with what it takes to draw where in each work its parallels fall. */
export interface MappedComparison extends Sides<Outline> {
  /** Those that were asked for, in a form that outlasts a rename. */
  sides: Sides<Side>;
  parallels: MappedParallel[];
  notes: string[];
  provenance: Provenance;
}

const RANKINGS: Partial<Record<Method, string>> = { fused: 'Best', words: 'Words', meaning: 'Meaning' };
/** More are ranked than are listed, since doublets are folded afterwards. */
const SPARE = 1.5;

export async function mappedComparison(call: Call, { method, top, ...asked }: CompareQuery): Promise<MappedComparison> {
  const sides = await chooseSides(call, asked);
  const idsOf = ({ documents }: ChosenSide) => documents.map(({ info }) => info.id);
  const { parallels, notes } = await intertextsMethods.compareWorks(call, {
    target: idsOf(sides.target),
    source: idsOf(sides.source),
    method,
    top: Math.ceil(SPARE * top),
  });
  const [target, source] = [outlineOf(sides.target), outlineOf(sides.source)];
  const [inTarget, inSource] = [positionFinder(sides.target, target), positionFinder(sides.source, source)];
  return {
    target,
    source,
    sides: { target: sides.target.held, source: sides.source.held },
    parallels: withDoubletsFolded(await call.corpus(), parallels)
      .slice(0, top)
      .map((parallel, index) => ({
        ...parallel,
        rank: index + 1,
        at: { target: inTarget(parallel.target), source: inSource(parallel.source) },
      })),
    notes,
    provenance: await provenanceOfSides(call, sides, { ranking: RANKINGS[method], 'at most': top }),
  };
}
