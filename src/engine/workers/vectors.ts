import { trainVectors } from '../../intertexts/vectors/train';
import { serve } from '../worker-port';

serve({ trainVectors });
