import { analyze } from '../analysis/analyze.js';
import { solveBestPlay } from '../analysis/best-play.js';
import { oddsOf } from '../analysis/odds.js';
import { makePuzzle } from '../analysis/puzzle.js';
import { storyOf } from '../analysis/story.js';
import { generateLoosely } from '../analysis/wishes.js';
import { toCsv } from '../boards/csv.js';
import { readUpload } from '../boards/files/sheets.js';
import { isExport, readName } from '../boards/read.js';
import { writeDesign } from '../boards/write.js';
import { checkCourse } from '../engine/faults.js';
import { processChunk } from '../records/chunks.js';
import { FILE_JOBS } from './file-jobs.js';
import { serve } from './serve.js';

/** Work whose cost depends on what a user gave, and so must not run where it would hold up other channels. */
const JOBS = {
  ...FILE_JOBS,
  analyze,
  checkCourse,
  generateLoosely,
  makePuzzle,
  oddsOf,
  isExport,
  readName,
  readUpload,
  solveBestPlay,
  storyOf,
  takePart: processChunk,
  toCsv,
  writeDesign,
};

export type Jobs = typeof JOBS;
export default serve(JOBS);
