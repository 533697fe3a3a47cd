import { serve } from '../../base/worker-port';
import { trainVectors } from '../../models/vectors/train';

serve({ trainVectors });
