import { compareRepresentations } from '../precocity/agreement';
import { fetchEncoder } from '../precocity/encoders';
import { exportPassages } from '../precocity/export';
import { explainPrecocity, precocityHeat } from '../precocity/heat';
import { precocityProfile, precocitySentences } from '../precocity/profile';
import { precocityReport } from '../precocity/report';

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
