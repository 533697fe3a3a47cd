import { storiesIn } from '../../anthologies/stories-in';
import { serve } from '../worker-port';

serve({ storiesIn });
