import Panzoom, { type PanzoomObject } from '@panzoom/panzoom';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { LiveView, PublicBoard, PublicPlayer } from '../../app/model.js';
import { hasNoDie } from '../../engine/game.js';
import { withGiftsShown } from '../../engine/items.js';
import { makeLayout } from '../../pictures/board.js';
import { THEMES } from '../../pictures/theme.js';
import { say } from '../../views/language.js';
import { makeBoardLabels } from '../../views/picture-labels.js';
import { makeTaskLabels } from '../../views/play/pictures.js';
import { LEADERS_WITH_TOKENS, MAX_TOKENS } from '../../views/play/tokens.js';
import { getBoardName } from '../../views/titles.js';
import { BoardCanvas, useImages } from '../board-canvas.js';
import { findSquareUnder, focusSquare, getSquareBox, SquareButtons } from '../squares.js';
import { TokenCanvas } from './tokens.js';

// The board, which can be zoomed, panned and tapped.

/** In pixels of the screen. A pointer that moves further was panning. */
const MAX_TAP_TRAVEL = 8;

interface Props {
  readonly board: PublicBoard;
  readonly view: LiveView;
  readonly selected?: number;
  /** Someone who was searched for, and gets a token too. */
  readonly followed?: PublicPlayer;
  /** For a stream: no controls. */
  readonly isOverlay: boolean;
  onSelect(square: number): void;
}

export function Board({ board: { setup, theme, tasks }, view, selected, followed, isOverlay, onSelect }: Props) {
  const labels = useMemo(() => makeBoardLabels({ noDie: hasNoDie(setup) }), [setup]);
  const taskLabels = useMemo(() => makeTaskLabels(tasks), [tasks]);
  const { art, pictures = {} } = setup.board;
  const images = useImages('pictures', [
    art?.file,
    ...Object.values(pictures),
    ...taskLabels.tasks.map(({ file }) => file),
    ...view.players.map(({ holder }) => holder.avatar),
  ]);
  const picture = images.get(art?.file);
  const layout = useMemo(() => {
    const { board } = withGiftsShown(setup);
    return makeLayout({ ...board, name: getBoardName(board.name) }, picture, taskLabels.tasks.length > 0);
  }, [setup, picture, taskLabels]);
  // Over a stream the board keeps a tinted ground, since its light text could not be read on every scene.
  const ground = useMemo(
    () => (isOverlay ? { ...THEMES[theme], frame: `${THEMES[theme].frame}d0` } : THEMES[theme]),
    [theme],
  );
  const featured = useMemo(() => {
    const leaders = view.players
      .filter(({ status }) => status !== 'left')
      .slice(0, view.seats > MAX_TOKENS ? LEADERS_WITH_TOKENS : undefined);
    return followed && !leaders.some(({ seat }) => seat === followed.seat) ? [...leaders, followed] : leaders;
  }, [view, followed]);

  const stack = useRef<HTMLDivElement>(null);
  const { zoom, panzoom } = usePanzoom(stack, Math.max(3, layout.width / layout.cell / 3));
  const [cursor, setCursor] = useState(1);
  const pressed = useRef<PointerEvent | undefined>(undefined);

  function onPointerUp(event: PointerEvent): void {
    const { clientX = Number.NaN, clientY = Number.NaN } = pressed.current ?? {};
    const square = findSquareUnder(layout, stack.current as Element, event);
    if (square !== undefined && Math.hypot(event.clientX - clientX, event.clientY - clientY) < MAX_TAP_TRAVEL) {
      focusSquare(square, { preventScroll: true, focusVisible: false });
      onSelect(square);
    }
  }

  /** A square that the keys or the standings lead to is brought into view. */
  function reveal(square: number): void {
    const [{ x, y }, width] = [layout.getSpot(square), stack.current?.offsetWidth ?? 0];
    if (zoom > 1)
      panzoom.current?.pan(
        ((layout.width / 2 - x) * width) / layout.width,
        ((layout.height / 2 - y) * width) / layout.width,
      );
  }
  useLayoutEffect(() => followed && reveal(followed.position), [followed?.seat]);

  return (
    <div
      class="frame"
      style={{ '--aspect': layout.width / layout.height, background: isOverlay ? undefined : ground.frame }}
    >
      <div class="viewport">
        <div
          ref={stack}
          class="stack"
          onPointerDownCapture={(event) => {
            pressed.current = event.isPrimary ? event : undefined;
          }}
          onPointerUp={onPointerUp}
        >
          <BoardCanvas {...{ layout, labels, images, zoom }} tasks={taskLabels} palette={ground} />
          <TokenCanvas {...{ layout, view, featured, labels, images, zoom }} palette={THEMES[theme]} />
          {!isOverlay && (
            <svg
              class="layer"
              viewBox={`0 0 ${layout.width} ${layout.height}`}
              role="application"
              aria-label={say('watch-board')}
            >
              <SquareButtons
                layout={layout}
                cursor={Math.min(cursor, layout.size)}
                onCursor={(square) => {
                  setCursor(square);
                  reveal(square);
                }}
                onActivate={onSelect}
              />
              {selected !== undefined && (
                <rect class="selected" {...getSquareBox(layout, selected)} rx={layout.cell * 0.09} />
              )}
            </svg>
          )}
        </div>
      </div>
      {!isOverlay && (
        <div class="zoom">
          <button
            type="button"
            aria-label={say('page-zoom-out')}
            disabled={zoom <= 1}
            onClick={() => panzoom.current?.zoomOut({ animate: false })}
          >
            −
          </button>
          <button
            type="button"
            aria-label={say('page-zoom-in')}
            onClick={() => panzoom.current?.zoomIn({ animate: false })}
          >
            +
          </button>
        </div>
      )}
    </div>
  );
}

/** `zoom` is rounded up to a whole number, since the canvases are drawn again whenever it changes. */
function usePanzoom(element: { current: HTMLElement | null }, maxScale: number) {
  const panzoom = useRef<PanzoomObject | undefined>(undefined);
  const [zoom, setZoom] = useState(1);
  useLayoutEffect(() => {
    const stack = element.current as HTMLElement;
    const made = Panzoom(stack, {
      minScale: 1,
      maxScale,
      contain: 'outside',
      step: 0.6,
      animate: false,
      cursor: '',
      touchAction: 'pan-y',
    });
    const onChange = () => setZoom(Math.ceil(made.getScale() - 0.01));
    const onWheel = (event: WheelEvent) => made.zoomWithWheel(event, { step: 0.3 });
    panzoom.current = made;
    stack.addEventListener('panzoomchange', onChange);
    stack.addEventListener('wheel', onWheel, { passive: false });
    return () => {
      stack.removeEventListener('panzoomchange', onChange);
      stack.removeEventListener('wheel', onWheel);
      made.destroy();
    };
  }, [maxScale]);
  // Until the board is zoomed, a finger on it scrolls the page.
  useLayoutEffect(() => panzoom.current?.setOptions({ touchAction: zoom > 1 ? 'none' : 'pan-y' }), [zoom]);
  return { zoom, panzoom };
}
