import { useRef } from 'preact/hooks';
import { roundShare } from '../../boards/art.js';
import { LIMITS } from '../../boards/design.js';
import {
  type Art,
  type ArtGrid,
  CORNERS,
  findSpot,
  isShown,
  LAYERS,
  NO_MARGINS,
  type Spot,
  toggleLayer,
} from '../../engine/art.js';
import type { Board } from '../../engine/board.js';
import { makeDefaultArtGrid } from '../../engine/grid.js';
import type { ArtLayout } from '../../pictures/art-layout.js';
import { say } from '../../views/language.js';
import { toLayoutPoint } from '../squares.js';
import { findNextUnplaced, spliceSpots, withGrid, withMargin, withSpot } from './art-edits.js';
import { CheckField, FileButton, NumberField, PICTURE_TYPES, SelectField } from './fields.js';
import { resize, type Tool } from './tools.js';

// Fitting a board to its art: by a grid's corners, or square by square.

type Edit = (edit: (board: Board) => Board, group?: string) => void;

const SIDES = ['top', 'right', 'bottom', 'left'] as const;

interface LayerProps {
  readonly layout: ArtLayout;
  readonly board: Board;
  readonly tool: Tool;
  readonly edit: Edit;
  onCursor(square: number): void;
}

/** In pixels of the screen: how near a finger must be to pick something up. */
const REACH = 16;

/** Lies over the squares while the art is being fitted, and takes the pointer from them. */
export function ArtLayer({ layout, board, tool, edit, onCursor }: LayerProps) {
  const { art = {} } = board;
  const [top, right, bottom, left] = art.grid?.margins ?? NO_MARGINS;
  const corners = [left, 1 - right].flatMap((x) => [top, 1 - bottom].map((y) => layout.toPoint([x, y])));

  function onPointerDown(press: PointerEvent): void {
    press.stopPropagation();
    if (press.button !== 0) return;
    const layer = press.currentTarget as SVGGElement;
    const svg = layer.ownerSVGElement as Element;
    const toSpot = (event: PointerEvent): Spot => {
      const { x, y } = toLayoutPoint(layout, svg, event);
      return [(x - layout.left) / layout.span, y / layout.bottom];
    };
    const point = toLayoutPoint(layout, svg, press);
    const measure = ({ x, y }: typeof point) =>
      (Math.hypot(x - point.x, y - point.y) * svg.getBoundingClientRect().width) / layout.width;
    let move: (board: Board, spot: Spot) => Board;
    if (tool === 'grid') {
      const nearest = corners.map(measure).indexOf(Math.min(...corners.map(measure)));
      const [isRight, isBottom] = [nearest > 1, nearest % 2 === 1];
      move = (before, [x, y]) =>
        withMargin(withMargin(before, isRight ? 1 : 3, isRight ? 1 - x : x), isBottom ? 2 : 0, isBottom ? 1 - y : y);
    } else {
      const near = layout.findSquareAt(point);
      const square = near && measure(layout.getSpot(near)) < REACH ? near : findNextUnplaced(board);
      if (square > LIMITS.size) return;
      onCursor(square);
      move = (before, spot) => withSpot(before, square, spot);
    }
    const follow = (event: PointerEvent) => edit((before) => move(before, toSpot(event)), `art ${press.timeStamp}`);
    follow(press);
    layer.setPointerCapture(press.pointerId);
    layer.onpointermove = follow;
    layer.onlostpointercapture = () => {
      layer.onpointermove = null;
    };
  }

  const [first, , , last] = corners as [(typeof corners)[0], unknown, unknown, (typeof corners)[0]];
  const { rows = 1, columns = 1 } = art.grid ?? {};
  const lines = [
    ...Array.from(
      { length: rows + 1 },
      (_, row) => `M${first.x} ${first.y + (row * (last.y - first.y)) / rows}H${last.x}`,
    ),
    ...Array.from(
      { length: columns + 1 },
      (_, column) => `M${first.x + (column * (last.x - first.x)) / columns} ${first.y}V${last.y}`,
    ),
  ];
  const spots = Array.from({ length: board.size }, (_, index) => findSpot(art, index + 1) ?? [])
    .filter((spot): spot is Spot => spot.length > 0)
    .map((spot) => layout.toPoint(spot));
  return (
    <g class="fitting" onPointerDown={onPointerDown}>
      <rect width={layout.width} height={layout.bottom} fill="transparent" />
      <path
        d={tool === 'grid' ? lines.join('') : spots.map(({ x, y }, index) => `${index ? 'L' : 'M'}${x} ${y}`).join('')}
      />
      {(tool === 'grid' ? corners : spots).map(({ x, y }, index) => (
        <circle key={index} cx={x} cy={y} r={layout.width * (tool === 'grid' ? 0.028 : 0.009)} />
      ))}
    </g>
  );
}

interface PanelProps extends Omit<LayerProps, 'layout'> {
  readonly cursor: number;
  onTool(tool: Tool): void;
  onFile(file: File): void;
}

const toPercent = (share: number) => Math.round(share * 10_000) / 100;

export function ArtPanel({ board, tool, cursor, edit, onTool, onFile, onCursor }: PanelProps) {
  const { art } = board;
  /** A board has a grid or spots. The other is set aside, so that changing one's mind loses nothing. */
  const setAside = useRef<Art>({});
  const setArt = (next: Art | undefined) => edit((before) => ({ ...before, art: next }));
  const picker = (
    <FileButton
      label={say(art?.file ? 'editor-art-replace' : 'editor-art-add')}
      accept={PICTURE_TYPES}
      onFile={onFile}
    />
  );
  if (!art?.file)
    return (
      <div class="fields">
        {picker}
        <p>{say('editor-art-about')}</p>
      </div>
    );
  function choose(way: 'grid' | 'spots'): void {
    if (!art?.[way]) {
      const { grid = makeDefaultArtGrid(board.size), spots = {} } = setAside.current;
      const next = way === 'grid' ? { ...art, grid, spots: undefined } : { ...art, grid: undefined, spots };
      setAside.current = art ?? {};
      edit((before) => resize({ ...before, art: next }, before.size));
    }
    onTool(tool === way ? 'jump' : way);
  }
  return (
    <>
      <div class="fields">
        {(['grid', 'spots'] as const).map((way) => (
          <button key={way} type="button" aria-pressed={tool === way} onClick={() => choose(way)}>
            {say(`editor-tool-${way}`)}
          </button>
        ))}
      </div>
      {art.grid && <GridFields grid={art.grid} edit={edit} />}
      {art.spots && <SpotFields board={board} cursor={cursor} edit={edit} onCursor={onCursor} />}
      <div class="fields">
        {LAYERS.map((layer) => (
          <CheckField
            key={layer}
            label={say(`art-show-${layer}`)}
            value={isShown(art, layer)}
            onChange={() => setArt(toggleLayer(art, layer))}
          />
        ))}
      </div>
      <div class="fields">
        {picker}
        <button type="button" onClick={() => setArt(undefined)}>
          {say('art-remove')}
        </button>
      </div>
    </>
  );
}

function GridFields({ grid, edit }: { grid: ArtGrid; edit: Edit }) {
  const change = (part: Partial<ArtGrid>) => edit((board) => withGrid(board, part));
  return (
    <>
      <div class="fields">
        {(['rows', 'columns'] as const).map((side) => (
          <NumberField
            key={side}
            label={say(`art-${side}`)}
            value={grid[side]}
            min={1}
            max={LIMITS.gridSide}
            onChange={(cells) => change({ [side]: cells })}
          />
        ))}
        <SelectField
          label={say('editor-art-corner')}
          value={grid.corner}
          options={CORNERS.map((corner) => [corner, say(`art-corner-${corner}`)])}
          onChange={(corner) => change({ corner })}
        />
        <CheckField
          label={say('art-straight')}
          value={grid.straight ?? false}
          onChange={(on) => change({ straight: on || undefined })}
        />
      </div>
      <fieldset class="fields">
        <legend>{say('art-margins')}</legend>
        {SIDES.map((name, side) => (
          <NumberField
            key={name}
            label={say(`editor-art-${name}`)}
            value={toPercent(grid.margins[side] ?? 0)}
            min={0}
            max={90}
            step={0.5}
            onChange={(percent) => edit((board) => withMargin(board, side, percent / 100))}
          />
        ))}
      </fieldset>
    </>
  );
}

/** Places and moves squares without a pointer. */
function SpotFields({ board, cursor, edit, onCursor }: Pick<PanelProps, 'board' | 'cursor' | 'edit' | 'onCursor'>) {
  const next = findNextUnplaced(board);
  const spot = board.art && findSpot(board.art, cursor);
  function placeNext(): void {
    const [x, y] = (board.art && findSpot(board.art, next - 1)) ?? [0, 0.9];
    edit((before) => withSpot(before, next, [x + 0.1, y]));
    onCursor(next);
  }
  /** Halfway to the next square. */
  function insertAfter([x, y]: Spot): void {
    const [toX, toY] = (board.art && findSpot(board.art, cursor + 1)) ?? [Math.min(1, x + 0.1), y];
    edit((before) =>
      spliceSpots(before, cursor, [
        [x, y],
        [roundShare((x + toX) / 2), roundShare((y + toY) / 2)],
      ]),
    );
    onCursor(cursor + 1);
  }
  return (
    <>
      <div class="fields">
        <button type="button" disabled={next > LIMITS.size} onClick={placeNext}>
          {say('editor-art-place', { square: String(next) })}
        </button>
        {next > 2 && next <= board.size && (
          <button type="button" onClick={() => edit((before) => resize(before, next - 1))}>
            {say('editor-art-end', { square: String(next - 1) })}
          </button>
        )}
      </div>
      {spot && cursor > 0 && (
        <fieldset class="fields">
          <legend>{say('page-square', { square: String(cursor) })}</legend>
          {(['across', 'down'] as const).map((axis, index) => (
            <NumberField
              key={axis}
              label={say(`editor-art-${axis}`)}
              value={toPercent(spot[index] ?? 0)}
              min={0}
              max={100}
              step={0.5}
              onChange={(percent) =>
                edit((before) => withSpot(before, cursor, spot.with(index, percent / 100) as unknown as Spot))
              }
            />
          ))}
          <button type="button" disabled={board.size === LIMITS.size} onClick={() => insertAfter(spot)}>
            {say('editor-art-insert')}
          </button>
          <button type="button" onClick={() => edit((before) => spliceSpots(before, cursor, []))}>
            {say('editor-remove')}
          </button>
        </fieldset>
      )}
    </>
  );
}
