import { fitLsi } from '../../intertexts/published/lsi';
import { serve } from '../worker-port';

serve({ fitLsi });
