import { paint } from '../pictures/paint.js';
import { serve } from './serve.js';

const PAINTER = { paint };

export type Painter = typeof PAINTER;
export default serve(PAINTER);
