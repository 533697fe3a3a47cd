import { compileLexicon } from '../../language/collatinus/compile';
import { serve } from '../worker-port';

serve({ compileLexicon });
