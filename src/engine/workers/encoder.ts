import { serve } from '../../base/worker-port';
import { encoderThread } from '../../models/encoder/thread';

serve(encoderThread);
