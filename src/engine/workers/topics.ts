import { topicWorker } from '../../topics/worker';
import { serve } from '../worker-port';

serve(topicWorker);
