import { UserError } from '../../base/user-error';
import type { Call, Provenance } from '../../context/call';
import { intertextsMethods, type Method, type Parallel } from '../intertexts/api';
import type { Pair } from '../notebook/api';
import { outlineOf, positionIn, type Outline } from './outline';

export interface MappedParallel extends Parallel {
  /** From 1. */
  rank: number;
  at: Pair<ReturnType<typeof positionIn>>;
}

/** A comparison with what it takes to draw where in each work its parallels fall. */
export interface MappedComparison extends Pair<Outline> {
  parallels: MappedParallel[];
  notes: string[];
  provenance: Provenance;
}

const RANKINGS: Partial<Record<Method, string>> = { fused: 'Best', words: 'Words', meaning: 'Meaning' };

export async function mappedComparison(
  call: Call,
  params: Pair<string> & { method: Method; top: number },
): Promise<MappedComparison> {
  const { works } = await call.corpus();
  const [targetWork, sourceWork] = [params.target, params.source].map((id) => {
    const work = works.find((each) => each.id === id);
    if (!work) throw new UserError(`${id} is no longer a work of this corpus. Run Compare Two Works again.`);
    return work;
  });
  const [target, source] = [outlineOf(targetWork), outlineOf(sourceWork)];
  const { parallels, notes } = await intertextsMethods.compareWorks(call, params);
  const settings = { target: target.id, source: source.id, ranking: RANKINGS[params.method], 'at most': params.top };
  return {
    target,
    source,
    parallels: parallels.map((parallel, index) => ({
      ...parallel,
      rank: index + 1,
      at: {
        target: positionIn(targetWork, target, parallel.target),
        source: positionIn(sourceWork, source, parallel.source),
      },
    })),
    notes,
    provenance: await call.provenance(settings),
  };
}
