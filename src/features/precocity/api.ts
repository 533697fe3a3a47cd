import { compareRepresentations } from './reports/agreement';
import { fetchEncoder } from './embeddings/encoders';
import { exportPassages } from './reports/export';
import { explainPrecocity, precocityHeat } from './reports/heat';
import { precocityProfile, precocitySentences } from './reports/profile';
import { precocityGroups, precocityRegression } from './reports/evidence';
import { precocityRanking, precocityReport } from './reports/report';

export { COMPARED_BY, REPRESENTATIONS, type RepresentationName } from './options';
export type { Reason } from './explain/reasons';

export const precocityMethods = {
  precocityReport,
  precocityRanking,
  precocityGroups,
  precocityRegression,
  precocityProfile,
  precocitySentences,
  compareRepresentations,
  precocityHeat,
  explainPrecocity,
  fetchEncoder,
  exportPassages,
};
