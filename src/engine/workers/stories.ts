import { serve } from '../../base/worker-port';
import { storiesIn } from '../../features/anthologies/stories-in';

serve({ storiesIn });
