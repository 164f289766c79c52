import { type Analysis, analyze } from '../../analysis/analyze.js';
import type { Upload } from '../../boards/files/model.js';
import { readUpload } from '../../boards/files/sheets.js';
import { findStoredNames } from '../../boards/pictures.js';
import type { Reading } from '../../boards/reading.js';
import type { Board } from '../../engine/board.js';
import { DICE } from '../../engine/die.js';
import { type BoardFault, checkCourse } from '../../engine/faults.js';
import { PRESETS, type Preset } from '../../engine/rules.js';
import { serveJobs } from '../threads.js';
import { toSheet, type Work } from './work.js';

// The editor's work off the page's thread, so that a large board never holds up a drag.

const toPlay = (rules: Preset) => ({ rules: PRESETS[rules], die: DICE.standard });

const JOBS = {
  /** Items could only be sampled, which takes too long for a drag. So the figures are those of a game without any. */
  analyse(board: Board, preset: Preset, players: number): { faults: BoardFault[]; analysis?: Analysis } {
    const { rules, die } = toPlay(preset);
    const faults = checkCourse({ board, rules, die });
    if (faults.length > 0) return { faults };
    const plain = { ...board, squares: board.squares.filter(({ kind }) => kind !== 'gift') };
    return { faults, analysis: analyze({ board: plain, rules: { ...rules, gifts: undefined }, die }, players) };
  },

  /** Reads the work as the bot would. A line counts from the table's first row. */
  readWork(work: Work): Reading & { firstLine: number } {
    const { text, firstLine } = toSheet(work);
    const contents = { sheets: [{ name: '', text, byRows: true }], leftOut: [], chosen: 0 };
    const pictures = findStoredNames(text).map((name) => ({ path: name, name }));
    return { ...readUpload({ text, contents, pictures }, toPlay(work.rules), { keepsFaulty: true }), firstLine };
  },

  readFile: (upload: Upload, rules: Preset, name?: string): Reading =>
    readUpload(upload, toPlay(rules), { name, keepsFaulty: true }),
};
export type Jobs = typeof JOBS;

serveJobs(JOBS);
