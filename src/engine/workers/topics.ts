import { serve } from '../../base/worker-port';
import { topicWorker } from '../../models/topics/worker';

serve(topicWorker);
