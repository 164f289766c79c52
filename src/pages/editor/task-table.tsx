import { parse } from 'csv-parse/sync';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../boards/design.js';
import { findStoredNames } from '../../boards/pictures.js';
import { countHeadings } from '../../boards/table/grid.js';
import { say } from '../../views/language.js';
import { FileButton, PICTURE_TYPES, SelectField } from './fields.js';
import type { History } from './history.js';
import { PICTURES } from './server.js';
import { type Row, setCells, setUse, TASK_USES, type TaskUse, type Work } from './work.js';

// The table of tasks. It behaves like a spreadsheet: a blank row at the end, Enter and the arrows, and pasted cells.

/** A board can have thousands of rows, and each has a dozen fields. */
const ROWS_PER_PAGE = 50;

interface Props {
  readonly work: Work;
  readonly change: History['change'];
  readonly faultyRows: ReadonlySet<number | undefined>;
  /** A new object for each request to go to a row. */
  readonly wanted?: { readonly row: number };
  /** For pasted cells that have headings, or are too many. */
  onSheet(text: string): void;
  /** Resolves to the stored name, or to nothing if the picture was refused. */
  onPicture(file: File): Promise<string | undefined>;
}

export function TaskTable({ work, change, faultyRows, wanted, onSheet, onPicture }: Props) {
  const { uses } = work;
  const rows = [...work.rows, []];
  const table = useRef<HTMLTableElement>(null);
  const [focus, setFocus] = useState<{ row: number; column?: number }>({ row: 0 });
  const first = Math.floor(Math.min(focus.row, rows.length - 1) / ROWS_PER_PAGE) * ROWS_PER_PAGE;
  useLayoutEffect(() => wanted && setFocus({ ...wanted, column: uses.indexOf('title') }), [wanted]);
  useLayoutEffect(
    () => table.current?.querySelector<HTMLElement>(`[data-cell="${focus.row} ${focus.column}"]`)?.focus(),
    [focus],
  );

  function onPaste(event: ClipboardEvent, row: number, column: number): void {
    const text = event.clipboardData?.getData('text/plain').replace(/\r?\n$/, '') ?? '';
    // A task's own text may have several lines.
    if (!text.includes('\t') && (uses[column] === 'text' || !text.includes('\n'))) return;
    event.preventDefault();
    const block = text.length <= LIMITS.bytes ? splitCells(text) : undefined;
    const fits =
      block && block.length <= LIMITS.lines && block.every((cells) => !cells.slice(uses.length - column).some(Boolean));
    if (!fits || countHeadings({ line: 1, cells: block[0] ?? [] }, true) > 1) onSheet(text);
    else change((before) => setCells(before, row, column, block));
  }

  function onKeyDown(event: KeyboardEvent, row: number, column: number): void {
    const hasLines = (event.currentTarget as HTMLTextAreaElement).value.includes('\n');
    const step = { Enter: 1, ...(!hasLines && { ArrowDown: 1, ArrowUp: -1 }) }[event.key];
    if (!step || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    setFocus({ row: Math.max(0, Math.min(rows.length - 1, row + step)), column });
  }

  function renderCell(cells: Row, row: number, use: TaskUse, column: number) {
    const value = cells[column] ?? '';
    const label = say('editor-cell', { column: say(`editor-column-${use}`), row: String(row + 1) });
    const set = (text: string, group?: string) => change((before) => setCells(before, row, column, [[text]]), group);
    const [stored] = use === 'picture' ? findStoredNames(value) : [];
    const Field = use === 'text' ? 'textarea' : 'input';
    return (
      <td key={column} class={use}>
        <div>
          <Field
            rows={1}
            value={value}
            aria-label={label}
            data-cell={`${row} ${column}`}
            onInput={({ currentTarget }: Event) =>
              set((currentTarget as HTMLInputElement).value, `cell ${row} ${column}`)
            }
            onPaste={(event: ClipboardEvent) => onPaste(event, row, column)}
            onKeyDown={(event: KeyboardEvent) => onKeyDown(event, row, column)}
          />
          {use === 'picture' && (
            <FileButton
              label={say('editor-picture-upload', { row: String(row + 1) })}
              accept={PICTURE_TYPES}
              onFile={(file) => onPicture(file).then((name) => name && set(name))}
            >
              {stored ? <img src={`${PICTURES}/${stored}`} alt="" /> : '+'}
            </FileButton>
          )}
        </div>
      </td>
    );
  }

  return (
    <>
      <div class="sheet">
        <table ref={table}>
          <thead>
            <tr>
              <td />
              {uses.map((use, column) => (
                <th key={column} scope="col" class={use}>
                  <SelectField
                    isBare
                    label={say('editor-column-use', { number: String(column + 1) })}
                    value={use}
                    options={TASK_USES.map((one) => [one, say(`editor-column-${one}`)])}
                    onChange={(next) => change((before) => setUse(before, column, next))}
                  />
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {rows.slice(first, first + ROWS_PER_PAGE).map((cells, offset) => {
              const row = first + offset;
              const remove = () => change((before) => ({ ...before, rows: before.rows.toSpliced(row, 1) }));
              return (
                <tr key={row} class={faultyRows.has(row) ? 'faulty' : undefined}>
                  <th scope="row">{row + 1}</th>
                  {uses.map((use, column) => renderCell(cells, row, use, column))}
                  <td>
                    {cells.length > 0 && (
                      <button
                        type="button"
                        aria-label={say('editor-row-remove', { row: String(row + 1) })}
                        onClick={remove}
                      >
                        ×
                      </button>
                    )}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {rows.length > ROWS_PER_PAGE && (
        <div class="fields">
          <button type="button" disabled={first === 0} onClick={() => setFocus({ row: first - ROWS_PER_PAGE })}>
            {say('page-back')}
          </button>
          {say('page-number', { page: first / ROWS_PER_PAGE + 1, pages: Math.ceil(rows.length / ROWS_PER_PAGE) })}
          <button
            type="button"
            disabled={first + ROWS_PER_PAGE >= rows.length}
            onClick={() => setFocus({ row: first + ROWS_PER_PAGE })}
          >
            {say('page-next')}
          </button>
        </div>
      )}
    </>
  );
}

/** Cells as a spreadsheet copies them. Blank rows stay, so that the others keep their places. */
function splitCells(text: string): string[][] | undefined {
  try {
    return parse(text, { delimiter: '\t', relax_column_count: true, relax_quotes: true });
  } catch {
    return undefined;
  }
}
