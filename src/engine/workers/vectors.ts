import { serve } from '../../base/worker-port';
import { learnVectors } from '../../models/vectors/train';

serve({ learnVectors });
