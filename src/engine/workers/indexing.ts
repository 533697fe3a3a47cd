import { indexer } from '../../store/indexer';
import { serve } from '../worker-port';

serve(indexer);
