import { analyze } from '../analysis/analyze.js';
import { solveBestPlay } from '../analysis/best-play.js';
import { generateFromPartial } from '../analysis/generate.js';
import { computeOdds, computeStartingChances } from '../analysis/odds.js';
import { makePuzzle } from '../analysis/puzzle.js';
import { computeStory } from '../analysis/story.js';
import { toCsv } from '../boards/csv.js';
import { readUpload } from '../boards/files/sheets.js';
import type { writeWorkbook, writeZip } from '../boards/files/write.js';
import { isExport, readName } from '../boards/read.js';
import { writeDesign } from '../boards/write.js';
import { checkCourse } from '../engine/faults.js';
import { processChunk } from '../records/chunks.js';
import { serve } from './serve.js';

/** These load their libraries on first use, since most threads never need them. */
const FILE_JOBS = {
  openText: async (bytes: Uint8Array) => (await import('../boards/files/open.js')).openText(bytes),
  writeWorkbook: async (...values: Parameters<typeof writeWorkbook>) =>
    (await import('../boards/files/write.js')).writeWorkbook(...values),
  writeZip: async (...values: Parameters<typeof writeZip>) =>
    (await import('../boards/files/write.js')).writeZip(...values),
};

/**
 * The functions that run in worker threads, because their cost depends on a user's input and would hold up other
 * channels.
 */
const JOBS = {
  ...FILE_JOBS,
  analyze,
  checkCourse,
  generateFromPartial,
  makePuzzle,
  computeOdds,
  computeStartingChances,
  isExport,
  readName,
  readUpload,
  solveBestPlay,
  computeStory,
  processChunk,
  toCsv,
  writeDesign,
};

export type Jobs = typeof JOBS;
export default serve(JOBS);
