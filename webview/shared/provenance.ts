import type { Provenance } from '../../src/engine/protocol';

const provenances = new WeakMap<Element, Provenance>();

export function setProvenance(element: Element, provenance: Provenance | undefined): void {
  if (provenance) provenances.set(element, provenance);
  else provenances.delete(element);
}

const shown = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));

export function provenanceSentence({ version, seed, corpus, subcorpus, settings }: Provenance): string {
  const facts = [
    `corpus ${corpus}`,
    ...(subcorpus.length ? [`only works with ${subcorpus.join(' and ')}`] : []),
    `seed ${seed}`,
    ...Object.entries(settings).flatMap(([name, value]) => (value === undefined ? [] : `${name}: ${shown(value)}`)),
  ];
  return `Made with Lectio ${version}; ${facts.join('; ')}.`;
}

/** What an export of `element` carries: the provenance of the nearest report around it. */
export function provenanceAround(element: Element | null): string {
  if (!element) throw new Error('This cannot be saved until the report is complete.');
  const provenance = provenances.get(element);
  return provenance ? provenanceSentence(provenance) : provenanceAround(element.parentElement);
}
