import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { LIMITS } from '../../boards/design.js';
import { findSpot } from '../../engine/art.js';
import { type Board, getSquaresAt } from '../../engine/board.js';
import type { TaskSet } from '../../engine/tasks.js';
import { ArtLayout } from '../../pictures/art-layout.js';
import { makeLayout } from '../../pictures/board.js';
import { say } from '../../views/language.js';
import { formatFigure } from '../../views/numbers.js';
import { makeBoardLabels } from '../../views/picture-labels.js';
import { makeTaskLabels } from '../../views/play/pictures.js';
import { FORK, JOIN, SQUARE_STYLES } from '../../views/play/squares.js';
import { BoardCanvas, useImages } from '../board-canvas.js';
import { ArtLayer } from './art.js';
import { BoardView } from './board-view.js';
import { CheckField, NumberField } from './fields.js';
import { PICTURES } from './server.js';
import {
  applyLink,
  applyTap,
  beginLink,
  isLinkTool,
  LINK_TOOLS,
  type Link,
  setFreeze,
  TAP_TOOLS,
  type Tool,
  toDrawableBoard,
} from './tools.js';

// The board with its palette.

const PALETTE = [...LINK_TOOLS, ...TAP_TOOLS.slice(0, -1), 'task', 'erase'] as const;
const OWN_ICONS = { jump: '🪜🐍', fork: FORK, join: JOIN, task: '📋', erase: '🧽' };
const getIcon = (tool: (typeof PALETTE)[number]) =>
  tool in OWN_ICONS
    ? OWN_ICONS[tool as keyof typeof OWN_ICONS]
    : SQUARE_STYLES[tool as keyof typeof SQUARE_STYLES].icon;
const MAX_ZOOM = 4;

/** The tool in hand, and the link that is being drawn with it. */
export function useDrawing(board: Board) {
  const [tool, setTool] = useState<Tool>('jump');
  const [cursor, setCursor] = useState(1);
  const [link, setLink] = useState<Link>();
  // An undo may take away the jump that is held.
  useLayoutEffect(() => setLink(undefined), [board, tool]);
  const square = Math.min(cursor, board.size);
  /** The board as it would be if the link ended here. */
  const draft = useMemo(() => (link ? applyLink(board, link, square) : board), [board, link, link && square]);
  return { tool, setTool, cursor: square, setCursor, link, setLink, draft };
}

interface Props {
  readonly board: Board;
  readonly tasks: TaskSet['tasks'];
  readonly drawing: ReturnType<typeof useDrawing>;
  readonly landings?: readonly number[];
  readonly faulty: ReadonlySet<number>;
  edit(edit: (board: Board) => Board, group?: string): void;
  onTask(square: number): void;
}

export function CanvasPanel({ board, tasks, drawing, landings, faulty, edit, onTask }: Props) {
  const { tool, cursor, link, draft, setCursor, setLink } = drawing;
  const [zoom, setZoom] = useState(1);
  const [showsLandings, setShowsLandings] = useState(true);
  const labels = useMemo(makeBoardLabels, []);
  const taskLabels = useMemo(() => makeTaskLabels(tasks), [tasks]);
  const images = useImages(PICTURES, [board.art?.file, ...taskLabels.tasks.map(({ file }) => file)]);
  const art = images.get(board.art?.file);
  const layout = useMemo(() => {
    const isPlaced = (square: number) => !art || square === 0 || findSpot(board.art ?? {}, square) !== undefined;
    // A new path moves the squares, which must not happen under the pointer.
    return makeLayout(toDrawableBoard({ ...draft, paths: board.paths }, isPlaced), art, taskLabels.tasks.length > 0);
  }, [draft, art, taskLabels.tasks.length > 0]);
  const isFitting = (tool === 'grid' || tool === 'spots') && layout instanceof ArtLayout;

  // On a phone, the art's buttons are below the board.
  useLayoutEffect(
    () => void (isFitting && document.querySelector('.stack')?.scrollIntoView({ block: 'center' })),
    [isFitting, tool],
  );

  function onPress(square: number): void {
    setCursor(square);
    // A second tap on the first square gives the link up.
    if (isLinkTool(tool) && !link) setLink(beginLink(board, tool, square));
    else if (link?.origin === square) setLink(undefined);
  }

  /** Released where it began, a link waits for a second tap. */
  function onRelease(square: number | undefined): void {
    if (!link || square === link.origin) return;
    if (square !== undefined) edit((before) => applyLink(before, link, square));
    setLink(undefined);
  }

  function onTap(square: number): void {
    const kind = TAP_TOOLS.find((one) => one === tool);
    if (kind) edit((before) => applyTap(before, kind, square));
    if (tool === 'task' && square > 0) onTask(square);
  }

  const freeze = getSquaresAt(board, cursor).find((square) => square.kind === 'freeze');
  return (
    <>
      <div class="palette" role="toolbar" aria-label={say('editor-tools')}>
        {PALETTE.map((one, index) => (
          <button
            key={one}
            type="button"
            aria-pressed={tool === one}
            aria-keyshortcuts={String((index + 1) % 10)}
            onClick={() => drawing.setTool(one)}
          >
            <span aria-hidden="true">{getIcon(one)}</span>
            {say(`editor-tool-${one}`)}
          </button>
        ))}
      </div>
      <p class="hint">{link ? say('editor-hint-linking') : say(`editor-hint-${tool}`)}</p>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys that are pressed on the squares */}
      <div
        class="frame"
        style={{ '--aspect': layout.width / layout.height }}
        onKeyDown={({ key, ctrlKey, metaKey, altKey }) => {
          const picked = /^\d$/.test(key) && !(ctrlKey || metaKey || altKey) && PALETTE.at(Number(key) - 1);
          if (picked) drawing.setTool(picked);
          if (key === 'Escape') setLink(undefined);
        }}
      >
        <div class={zoom > 1 ? 'viewport zoomed' : 'viewport'}>
          <div class="stack" style={{ width: `${zoom * 100}%` }}>
            <BoardCanvas layout={layout} labels={labels} tasks={taskLabels} images={images} />
            <BoardView
              {...{ layout, cursor, link, landings, faulty, onPress, onRelease, onTap }}
              showsLandings={showsLandings && !isFitting}
              showsHandles={tool === 'jump' || tool === 'teleport'}
              takesDrags={isLinkTool(tool) || isFitting}
              onCursor={setCursor}
              onDelete={(square) => edit((before) => applyTap(before, 'erase', square))}
            >
              {isFitting && <ArtLayer {...{ layout, board, tool, edit }} onCursor={setCursor} />}
            </BoardView>
          </div>
        </div>
      </div>
      <div class="fields below">
        <CheckField label={say('editor-show-landings')} value={showsLandings} onChange={setShowsLandings} />
        {landings && cursor > 0 && (
          <small>
            {say('editor-landings', { square: String(cursor), times: formatFigure(landings[cursor] ?? 0, 2) })}
          </small>
        )}
        {freeze && (
          <NumberField
            label={say('editor-freeze-turns')}
            value={freeze.turns}
            min={1}
            max={LIMITS.freeze}
            onChange={(turns) => edit((before) => setFreeze(before, cursor, turns))}
          />
        )}
        <span class="zoom">
          <button
            type="button"
            aria-label={say('page-zoom-out')}
            disabled={zoom === 1}
            onClick={() => setZoom(zoom - 1)}
          >
            −
          </button>
          <button
            type="button"
            aria-label={say('page-zoom-in')}
            disabled={zoom === MAX_ZOOM}
            onClick={() => setZoom(zoom + 1)}
          >
            +
          </button>
        </span>
      </div>
    </>
  );
}
