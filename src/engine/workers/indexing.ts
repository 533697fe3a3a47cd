import { serve } from '../../base/worker-port';
import { indexer } from '../../store/indexer';

serve(indexer);
