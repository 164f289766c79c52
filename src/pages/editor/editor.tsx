import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { EditorStart } from '../../app/model.js';
import { type Design, LIMITS } from '../../boards/design.js';
import type { PictureKind, Upload } from '../../boards/files/model.js';
import type { Board } from '../../engine/board.js';
import { DICE } from '../../engine/die.js';
import { hasGifts } from '../../engine/items.js';
import { isRefusal } from '../../engine/refusal.js';
import { PRESET_NAMES, PRESETS } from '../../engine/rules.js';
import { getCurrentLanguage, say } from '../../views/language.js';
import { ArtPanel } from './art.js';
import { withArtFile } from './art-edits.js';
import { CanvasPanel, useDrawing } from './canvas-panel.js';
import { FileButton, NumberField, SelectField } from './fields.js';
import { Figures, Sentences } from './figures.js';
import { FindingList, listReadingFindings, toFaultFinding } from './findings.js';
import { useHistory } from './history.js';
import { getDesign, ImportDialog, type Taken } from './import-dialog.js';
import { useJob } from './jobs.js';
import { type Notice, NoticeBar } from './notice.js';
import { useSaving } from './saving.js';
import { addPicture, describeFailure, openFile } from './server.js';
import { TaskTable } from './task-table.js';
import { resize } from './tools.js';
import { keepUnsaved, listUnsaved, makeStorageKey, type UnsavedWork, useKeptWork } from './unsaved.js';
import { addRows, ensureRow, getCell, toWork, type Work } from './work.js';

// The editor's page, which holds the work and passes it to each panel.

interface Props {
  readonly start: EditorStart;
  readonly opened: Work;
  /** Set if what was opened has to be looked over first. */
  readonly uploadToReview?: Upload;
}

const NO_TASKS = {};

export function Editor({ start, opened, uploadToReview }: Props) {
  const [saved, setSaved] = useState({ work: opened, version: start.version, isStored: false });
  const key = makeStorageKey(start.workId, saved.version);
  const [unsaved, setUnsaved] = useState(() =>
    // Saving replaces the board that was opened, so work on another must not be restored over it.
    listUnsaved(start.workId).filter((old) => !start.editsSaved || old.key === key || old.origin === opened.board.name),
  );
  const resumed = useMemo(() => unsaved.find((one) => one.key === key)?.work, []);
  const { work, before, change, undo, redo } = useHistory(resumed ?? opened, opened);
  const isKept = useKeptWork(key, work === saved.work ? undefined : work, saved.work.board.name);
  const { board, rules } = work;
  const edit = (apply: (board: Board) => Board, group?: string) =>
    change((current) => {
      const next = apply(current.board);
      return next === current.board ? current : { ...current, board: next };
    }, group);

  const [notice, notify] = useState<Notice>();
  useLayoutEffect(() => void (work !== saved.work && !notice?.actions?.length && notify(undefined)), [work]);
  const [upload, setUpload] = useState(resumed ? undefined : uploadToReview);
  const [tab, setTab] = useState<'tasks' | 'art' | 'analysis'>('tasks');
  const [wantedRow, setWantedRow] = useState<{ row: number }>();
  const [players, setPlayers] = useState(4);
  const drawing = useDrawing(board);

  const { analysis, faults = [] } = useJob('analyse', drawing.draft, rules, players).result ?? {};
  const earlier = drawing.link ? work : (before ?? work);
  const compared = useJob('analyse', earlier.board, earlier.rules, 1).result?.analysis;
  const reading = useJob('readWork', work).result;
  const findings = [...faults.map(toFaultFinding), ...(reading ? listReadingFindings(reading) : [])];
  const serious = findings.filter(({ isHarmless }) => !isHarmless);
  const faulty = new Set(serious.flatMap(({ squares }) => squares));

  const saving = useSaving(work, notify, (stored, { name, version = saved.version }) => {
    const named = stored.board.name === name ? stored : { ...stored, board: { ...stored.board, name } };
    keepUnsaved(key, undefined);
    setSaved({ work: named, version, isStored: true });
    change((current) => (current === stored ? named : current));
  });

  async function storePicture(file: File, kind: PictureKind): Promise<string | undefined> {
    notify({ text: say('editor-uploading') });
    const picture = await addPicture(file, kind);
    notify(isRefusal(picture) ? { text: describeFailure(picture), isBad: true } : undefined);
    return isRefusal(picture) ? undefined : picture.name;
  }

  async function addArt(file: File): Promise<void> {
    const name = await storePicture(file, 'art');
    if (!name) return;
    edit((current) => withArtFile(current, name));
    setTab('art');
    if (!board.art?.spots) drawing.setTool('grid');
  }

  async function open(file: File): Promise<void> {
    if (file.type.startsWith('image/')) return addArt(file);
    notify({ text: say('editor-uploading') });
    const result = await openFile(file);
    notify(isRefusal(result) ? { text: describeFailure(result), isBad: true } : undefined);
    if (!isRefusal(result)) setUpload({ ...result, art: board.art });
  }

  function take(design: Design, what: Taken): void {
    change((current) => {
      const read = toWork(design, current.rules);
      return what === 'add' ? addRows(current, read) : what === 'tasks' ? { ...read, board: current.board } : read;
    });
    setUpload(undefined);
    setTab('tasks');
  }

  function goToTask(square: number): void {
    const found = ensureRow(work, square);
    change(() => found.work);
    setTab('tasks');
    setWantedRow({ row: found.row });
  }

  function settle(old: UnsavedWork, isRestored: boolean): void {
    if (isRestored) change(() => old.work);
    keepUnsaved(old.key, undefined);
    setUnsaved(unsaved.filter((one) => one !== old));
  }

  useLayoutEffect(() => {
    document.title = `${board.name} · snl`;
    document.onkeydown = (event) => {
      const shortcuts: Record<string, (() => void) | undefined> = {
        z: event.shiftKey ? redo : undo,
        y: redo,
        s: saving.save,
      };
      if (
        !(event.ctrlKey || event.metaKey) ||
        !(event.key.toLowerCase() in shortcuts) ||
        document.querySelector('dialog')
      )
        return;
      event.preventDefault();
      shortcuts[event.key.toLowerCase()]?.();
    };
    document.ondragover = (event) => event.preventDefault();
    document.ondrop = (event) => {
      const [file] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      open(file);
    };
  });

  const status = work !== saved.work ? (isKept ? 'editor-unsaved' : 'editor-unkept') : saved.isStored && 'editor-saved';
  const faultyRows = new Set([
    ...serious.map(({ row }) => row),
    ...work.rows.flatMap((cells, row) =>
      faulty.has(Number(getCell(work, cells, 'square'))) && faults.length === 0 ? row : [],
    ),
  ]);
  return (
    <>
      <header>
        <input
          class="name"
          aria-label={say('editor-name')}
          maxLength={LIMITS.name}
          value={board.name}
          onInput={({ currentTarget: { value: name } }) => edit((current) => ({ ...current, name }), 'name')}
        />
        <small>{status && say(status)}</small>
        <button type="button" aria-label={say('editor-undo')} disabled={!undo} onClick={undo}>
          ↶
        </button>
        <button type="button" aria-label={say('editor-redo')} disabled={!redo} onClick={redo}>
          ↷
        </button>
        <button type="button" class="primary" aria-busy={saving.isSaving} onClick={saving.save}>
          {say('button-board-save')}
        </button>
      </header>
      {unsaved
        .filter((old) => old.work !== resumed)
        .map((old) => (
          <aside key={old.key} class="fields">
            {say('editor-unsaved-found', {
              board: old.work.board.name,
              date: new Date(old.at).toLocaleString(getCurrentLanguage()),
            })}
            <button type="button" onClick={() => settle(old, true)}>
              {say('editor-restore')}
            </button>
            <button type="button" onClick={() => settle(old, false)}>
              {say('editor-discard')}
            </button>
          </aside>
        ))}
      <main>
        <div class="stage">
          <Figures
            analysis={analysis}
            before={earlier.board === drawing.draft && earlier.rules === rules ? undefined : compared}
            fault={findings[0]?.text}
          />
          <CanvasPanel
            board={board}
            tasks={getDesign(reading)?.tasks ?? NO_TASKS}
            landings={analysis?.landings}
            {...{ drawing, faulty, edit }}
            onTask={goToTask}
          />
        </div>
        <div class="side">
          <div class="fields">
            <NumberField
              label={say('art-squares')}
              value={board.size}
              min={2}
              max={LIMITS.size}
              onChange={(size) => edit((current) => resize(current, size))}
            />
            <SelectField
              label={say('editor-rules')}
              value={rules}
              options={PRESET_NAMES.map((preset) => [preset, say(`choice-${preset}`)])}
              onChange={(preset) => change((current) => ({ ...current, rules: preset }))}
            />
            <NumberField label={say('editor-players')} value={players} min={1} max={12} onChange={setPlayers} />
            <FileButton label={say('editor-open')} onFile={open} />
          </div>
          <nav>
            {(['tasks', 'art', 'analysis'] as const).map((one) => (
              <button key={one} type="button" aria-pressed={tab === one} onClick={() => setTab(one)}>
                {say(`editor-tab-${one}`)}
              </button>
            ))}
          </nav>
          <section aria-label={say(`editor-tab-${tab}`)}>
            {tab === 'tasks' && (
              <>
                <TaskTable
                  {...{ work, change, faultyRows }}
                  wanted={wantedRow}
                  onSheet={(text) => setUpload({ text, art: board.art })}
                  onPicture={(file) => storePicture(file, 'thumbnail')}
                />
                <p class="hint">{say('editor-tasks-about')}</p>
              </>
            )}
            {tab === 'art' && (
              <ArtPanel
                board={board}
                tool={drawing.tool}
                cursor={drawing.cursor}
                edit={edit}
                onTool={drawing.setTool}
                onCursor={drawing.setCursor}
                onFile={addArt}
              />
            )}
            {tab === 'analysis' && analysis && (
              <Sentences
                analysis={analysis}
                hasGifts={hasGifts({ board, rules: PRESETS[rules], die: DICE.standard })}
              />
            )}
          </section>
          <FindingList findings={findings} onFix={edit} />
        </div>
      </main>
      <NoticeBar notice={notice} onClose={() => notify(undefined)} />
      {upload && (
        <ImportDialog
          key={upload}
          upload={upload}
          rules={rules}
          name={board.name}
          hasTasks={work.rows.length > 0}
          onTake={take}
          onClose={() => setUpload(undefined)}
        />
      )}
      {saving.dialog}
    </>
  );
}
