import {
  type Art,
  type ArtGrid,
  CORNERS,
  LAYERS,
  listUnplaced,
  type Margins,
  NO_MARGINS,
  type Spot,
} from '../engine/art.js';
import { makeDefaultArtGrid } from '../engine/grid.js';
import type { DesignBuilder } from './builder.js';
import { isPictureFile } from './cells.js';
import { LIMITS } from './design.js';
import { indexPictures } from './pictures.js';
import { toExcerpt } from './reading.js';
import { toLatinDigits } from './translate.js';

// The lines of a board file for its art: "art map.png", "art-grid 10 10 bottom-left" and "spot 1 0.05 0.95".

const SETTING = /^(art(?:-grid|-margins|-hide)?)\s*(?:[:=]\s*|\s)\s*["']?(.+?)["']?$/i;
const SPOT = /^(spot)\s+(\d{1,7}):?\s+(-?[\d.][-\d.,;%\s]*)$/i;

/** "Art gallery" and "Spot 3 birds" are tasks, so the whole line has to fit. */
export function parseArtLine(line: string): { key: string; value: string; square: number } | undefined {
  const plain = toLatinDigits(line)
    .replace(/\s(?:#|\/\/)\s.*/, '')
    .trim();
  const [, spot, square, shares = ''] = plain.match(SPOT) ?? [];
  if (spot) return { key: 'spot', value: shares, square: Number(square) };
  const [, key = '', value = ''] = (plain.length < LIMITS.path && plain.match(SETTING)) || [];
  return key.includes('-') || (key && isPictureFile(value)) ? { key: key.toLowerCase(), value, square: 0 } : undefined;
}

/** Four digits are finer than a pixel of the largest art. */
export const roundShare = (share: number): number => Math.round(share * 10_000) / 10_000;

/** "0.05 0.95", "0,05; 0,95" or "5% 95%". With `inPercent`, a bare number is a percentage too. */
function parseShares(text: string, inPercent = false): number[] | undefined {
  const plain = toLatinDigits(text.slice(0, 100)).replace(/\s+%/g, '%');
  const hasDecimalCommas = !plain.includes('.') && !/,\d+,/.test(plain);
  const parts = (hasDecimalCommas ? plain.replace(/(?<=\d),(?=\d)/g, '.') : plain).split(/[\s,;]+/).filter(Boolean);
  const shares = parts.map((part) => {
    const [, digits, percent] = part.match(/^(\d*\.?\d+)(%?)$/) ?? [];
    return roundShare(Number(digits) / (percent || inPercent ? 100 : 1));
  });
  return shares.every((share) => share <= 1) ? shares : undefined;
}

export function parseSpot(text: string): Spot | undefined {
  const [x, y, more] = parseShares(text) ?? [];
  return x !== undefined && y !== undefined && more === undefined ? [x, y] : undefined;
}

/** The least of the art's width and height that a grid must cover. */
export const MIN_GRID_SHARE = 0.1;

/** As in CSS: one number for all sides, two for top and bottom and then the sides, or four clockwise from the top. */
export function parseMargins(text: string, inPercent = false): Margins | undefined {
  const shares = parseShares(text, inPercent);
  if (!shares || shares.length === 3 || shares.length > 4) return undefined;
  const [top = 0, right = top, bottom = top, left = right] = shares;
  return roundShare(1 - Math.max(top + bottom, left + right)) >= MIN_GRID_SHARE
    ? [top, right, bottom, left]
    : undefined;
}

export const isGridSide = (cells: number): boolean => Number.isInteger(cells) && cells >= 1 && cells <= LIMITS.gridSide;

/** "10 10", or "5 x 7 top-left straight". */
function parseGrid(text: string): Omit<ArtGrid, 'margins'> | undefined {
  const pattern = /^(\d+)[\sx×,]+(\d+)(?:[\s,]+(top|bottom)[ _-]?(left|right))?(?:[\s,]+(straight))?$/;
  const [, rows, columns, end = 'bottom', side = 'left', straight] = text.toLowerCase().match(pattern) ?? [];
  const corner = CORNERS.find((one) => one === `${end}-${side}`);
  if (!corner || ![rows, columns].map(Number).every(isGridSide)) return undefined;
  return { rows: Number(rows), columns: Number(columns), corner, ...(straight && { straight: true }) };
}

function parseLayers(text: string): Art['hidden'] {
  const words = text.toLowerCase().split(/[\s,]+/);
  return words.every((word) => LAYERS.some((layer) => layer === word))
    ? LAYERS.filter((layer) => words.includes(layer))
    : undefined;
}

const PARSERS = { art: String, 'art-grid': parseGrid, 'art-margins': parseMargins, 'art-hide': parseLayers };

/** An art's settings as every format writes them. Its spots are written apart. */
export function listArtSettings({ file, grid, hidden }: Art = {}): [key: string, value: string][] {
  const settings = {
    art: file,
    'art-grid': grid && `${grid.rows} ${grid.columns} ${grid.corner}${grid.straight ? ' straight' : ''}`,
    'art-margins': grid?.margins.some(Boolean) && grid.margins.join(' '),
    'art-hide': hidden?.join(' '),
  };
  return Object.entries(settings).flatMap(([key, value]) => (value ? [[key, value]] : []));
}

/** Collects a file's art, whose parts can be on any lines. */
export class ArtBuilder {
  readonly #settings: { [Key in keyof typeof PARSERS]?: ReturnType<(typeof PARSERS)[Key]> } = {};
  readonly #spots = new Map<number, Spot>();
  /** The line of each setting and each spot. */
  readonly #lines = new Map<string | number, number>();

  constructor(private readonly builder: DesignBuilder) {}

  get isEmpty(): boolean {
    return this.#lines.size === 0;
  }

  /** The size that the grid or the spots imply, for a board that states none. */
  get size(): number | undefined {
    const { rows = 0, columns = 0 } = this.#settings['art-grid'] ?? {};
    const size = Math.max(rows * columns, ...this.#spots.keys());
    return size >= 2 ? size : undefined;
  }

  readLine(line: number, text: string): void {
    const { key = 'art', value = '', square = 0 } = parseArtLine(text) ?? {};
    if (key === 'spot') this.addSpot(line, square, value);
    else if (this.#claim(line, key)) {
      const setting = PARSERS[key as keyof typeof PARSERS](value);
      if (setting) Object.assign(this.#settings, { [key]: setting });
      else this.builder.addProblem(line, { cause: 'bad-art-line', text: toExcerpt(text) });
    }
  }

  addSpot(line: number, square: number, text: string): void {
    const spot = parseSpot(text);
    if (!spot) this.builder.addProblem(line, { cause: 'bad-spot', text: toExcerpt(text) });
    else if (String(this.#spots.get(square)) !== String(spot) && this.#claim(line, square))
      this.#spots.set(square, spot);
  }

  /** Each setting and each square's spot may be given once. */
  #claim(line: number, key: string | number): boolean {
    const earlierLine = this.#lines.get(key);
    if (earlierLine === undefined) this.#lines.set(key, line);
    else this.builder.addProblem(line, { cause: 'second-art-line', earlierLine });
    return earlierLine === undefined;
  }

  /** Puts the parts together, for a board of this size. */
  assemble(size: number): Art | undefined {
    const { builder } = this;
    if (this.isEmpty) return this.#inherit(size);
    for (const square of this.#spots.keys())
      if (square < 1 || square > size)
        builder.addProblem(this.#lines.get(square) ?? null, { cause: 'spot-off-board', square, size });
    const { art: name, 'art-grid': given, 'art-margins': margins = NO_MARGINS, 'art-hide': hidden } = this.#settings;
    const assumed = !given && this.#spots.size === 0 && makeDefaultArtGrid(size);
    if (assumed) builder.addRemark({ cause: 'art-grid-assumed', rows: assumed.rows, columns: assumed.columns });
    const grid = assumed || given;
    const [file, another] = name ? indexPictures(builder.options.files ?? [])(name) : [];
    if (!file || another) builder.addRemark({ cause: another ? 'art-ambiguous' : 'art-missing' });
    const art = {
      ...(file && !another && { file }),
      ...(grid && { grid: { ...grid, margins } }),
      ...(this.#spots.size > 0 && { spots: Object.fromEntries(this.#spots) }),
      ...(hidden && { hidden }),
    };
    const squares = listUnplaced(art, size);
    if (squares.length > 0) builder.addProblem(null, { cause: 'spots-missing', squares });
    return art;
  }

  /** A corrected sheet rarely mentions art, and should not cost the board its own. */
  #inherit(size: number): Art | undefined {
    const { art } = this.builder.options;
    if (!art) return undefined;
    const fits = listUnplaced(art, size).length === 0 && !art.spots?.[size + 1];
    this.builder.addRemark({ cause: fits ? 'art-kept' : 'art-dropped' });
    return fits ? art : undefined;
  }
}
