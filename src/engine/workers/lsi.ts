import { serve } from '../../base/worker-port';
import { fitLsi } from '../../features/intertexts/published/lsi';

serve({ fitLsi });
