import { serve } from '../../base/worker-port';
import { compileLexicon } from '../../language/collatinus/compile';

serve({ compileLexicon });
