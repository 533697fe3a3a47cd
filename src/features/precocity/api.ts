import { compareRepresentations } from './agreement';
import { fetchEncoder } from './embeddings/encoders';
import { exportPassages } from './export';
import { explainPrecocity, precocityHeat } from './heat';
import { precocityProfile, precocitySentences } from './profile';
import { precocityReport } from './report';

export { REPRESENTATIONS, type RepresentationName } from './options';

export const precocityMethods = {
  precocityReport,
  precocityProfile,
  precocitySentences,
  compareRepresentations,
  precocityHeat,
  explainPrecocity,
  fetchEncoder,
  exportPassages,
};
