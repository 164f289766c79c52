import { render } from 'preact';
import type { EditorStart } from '../../app/model.js';
import { DEFAULT_SIZE } from '../../boards/design.js';
import { isRefusal } from '../../engine/refusal.js';
import { say } from '../../views/language.js';
import { loadLanguage } from '../language.js';
import { Editor } from './editor.js';
import { runJob } from './jobs.js';
import * as server from './server.js';
import { toWork } from './work.js';
import './editor.css';

/** A file of which anything was assumed, left out or refused is looked over before it is taken. */
async function open(start: EditorStart) {
  const { upload, rules, name } = start;
  const empty = { board: { name: name || say('board-form-example-name'), size: DEFAULT_SIZE, squares: [] }, tasks: {} };
  if (upload.text.trim() === '') return <Editor start={start} opened={toWork(empty, rules)} />;
  const reading = await runJob('readFile', upload, rules, name);
  const isWhole =
    reading.remarks.every(({ cause }) => HARMLESS.includes(cause)) &&
    !reading.columns?.some(({ use }) => use === 'ignore');
  return 'design' in reading && isWhole ? (
    <Editor start={start} opened={toWork(reading.design, rules)} />
  ) : (
    <Editor start={start} opened={toWork(empty, rules)} uploadToReview={upload} />
  );
}

/** Remarks that a saved board can get too. */
const HARMLESS = ['jumps-past-stops', 'pool-unused', 'may-be-jump', 'plain-squares', 'art-missing'];

const start = await server.start();
await loadLanguage(isRefusal(start) ? undefined : start.locale);
render(
  isRefusal(start) ? (
    <p class="closed" role="alert">
      {server.describeFailure(start)}
    </p>
  ) : (
    await open(start)
  ),
  document.body,
);
