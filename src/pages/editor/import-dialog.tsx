import { useState } from 'preact/hooks';
import type { Design } from '../../boards/design.js';
import type { Upload } from '../../boards/files/model.js';
import { changeUpload, type UploadChange } from '../../boards/files/sheets.js';
import { COLUMN_USES, type Reading } from '../../boards/reading.js';
import type { Preset } from '../../engine/rules.js';
import { listAllTasks } from '../../engine/tasks.js';
import { isShownToPlayers, USES } from '../../views/boards/columns.js';
import { describeProblem, describeRemark } from '../../views/boards/findings.js';
import { say } from '../../views/language.js';
import { Dialog, SelectField } from './fields.js';
import { FindingList } from './findings.js';
import { useJob } from './jobs.js';

// How a file or pasted cells were read, with the same choices as on a preview in Discord. Nothing changes until it is taken.

export const getDesign = (reading: Reading | undefined): Design | undefined =>
  reading && ('design' in reading ? reading.design : reading.faulty);

/** Everything in place of the work, its tasks in place of the table, or its tasks as well as the table's. */
export type Taken = 'all' | 'tasks' | 'add';

interface Props {
  readonly upload: Upload;
  readonly rules: Preset;
  /** For a file that names no board. */
  readonly name: string;
  readonly hasTasks: boolean;
  onTake(design: Design, what: Taken): void;
  onClose(): void;
}

export function ImportDialog({ upload: given, rules, name, hasTasks, onTake, onClose }: Props) {
  const [upload, setUpload] = useState(given);
  const { result: reading, isCurrent } = useJob('readFile', upload, rules, name);
  const { columns = [], remarks = [] } = reading ?? {};
  const problems = reading && 'problems' in reading ? reading.problems : [];
  const design = getDesign(reading);
  const change = (choice: UploadChange) => setUpload(changeUpload(upload, columns, choice) ?? upload);
  const { sheets = [], chosen = 0 } = upload.contents ?? {};
  const findings = [
    ...problems.map((problem) => ({ text: describeProblem(problem), squares: [] })),
    ...remarks.map((remark) => ({ text: describeRemark(remark), squares: [], isHarmless: true })),
  ];
  return (
    <Dialog title={say('editor-import')} onClose={onClose}>
      {sheets.length > 1 && (
        <SelectField
          label={say('editor-sheet')}
          value={String(chosen)}
          options={sheets.map((sheet, index) => [String(index), sheet.name])}
          onChange={(sheet) => change({ sheet: Number(sheet) })}
        />
      )}
      <ul class="columns">
        {columns.map(({ index, name: column, heading, sample, use, suggestion }) => (
          <li key={index}>
            <span>
              <b>{heading || say('column-number', { number: column })}</b> <small>{sample}</small>
            </span>
            <SelectField
              isBare
              label={column}
              value={use}
              options={COLUMN_USES.map((one) => [one, say(USES[one])])}
              onChange={(next) => change({ column: index, use: next })}
            />
            {isShownToPlayers(use) && <small>{say('column-shown')}</small>}
            {suggestion && (
              <button type="button" onClick={() => change({ column: index, use: suggestion })}>
                {say('button-column-use', { column: heading || column, use: say(USES[suggestion]) })}
              </button>
            )}
          </li>
        ))}
      </ul>
      <FindingList findings={findings} onFix={() => {}} />
      {design && (
        <p>
          {say('editor-import-found', {
            size: design.board.size,
            special: design.board.squares.length,
            tasks: listAllTasks(design).length,
          })}{' '}
          {problems.some((problem) => !('fault' in problem)) && say('editor-import-partly')}
        </p>
      )}
      <div class="fields last">
        <button type="button" onClick={onClose}>
          {say('button-cancel')}
        </button>
        {(['add', 'tasks', 'all'] as const).slice(hasTasks ? 0 : 1).map((what) => (
          <button
            key={what}
            type="button"
            class={what === 'all' ? 'primary' : undefined}
            disabled={!design || !isCurrent}
            onClick={() => design && onTake(design, what)}
          >
            {say(`editor-import-${what}`)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
