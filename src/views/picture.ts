import type { Analysis } from '../analysis/analyze.js';
import type { Story } from '../analysis/story.js';
import type { Theme } from '../app/model.js';
import type { Board } from '../engine/board.js';
import type { Step } from '../engine/move.js';

// A picture as plain data. `src/pictures` draws it in a worker thread, just before it is sent.

export interface Token {
  readonly seat: number;
  /** The index of its emoji and colour. It defaults to the seat. */
  readonly piece?: number;
  readonly name: string;
  /** As `Holder.avatar`. */
  readonly avatar: string | null;
  readonly position: number;
}

export interface Trace {
  readonly seat: number;
  readonly roll: number;
  readonly from: number;
  readonly steps: readonly Step[];
  /** The two dice that `roll` was picked from. */
  readonly dice?: readonly number[];
  /** The seats that it sent back to the start. */
  readonly bumped?: readonly number[];
  readonly boost?: true;
  /** In a replay: where pushes and swaps had put seats since the move before, and who had left. */
  readonly displaced?: readonly (readonly [seat: number, square: number])[];
  readonly gone?: readonly number[];
}

/** Text with placeholders such as `{name}`, for values that are known only while drawing. */
export type Template = string;

export interface BoardLabels {
  /** For a board whose name the fonts cannot draw. */
  readonly fallbackHeading: string;
  readonly start: string;
  /** The word on a stop's sign, which would otherwise look like the red token. */
  readonly stop: string;
  /** Takes the `{square}` at a teleporter's other end. */
  readonly teleport: Template;
  /** Takes `{name}` and `{roll}`. */
  readonly roll: Template;
  /** Takes `{roll}`, for a player whose name the fonts cannot draw. */
  readonly rollWithoutName: Template;
  /** Like those two, for a boost. */
  readonly boost: Template;
  readonly boostWithoutName: Template;
  /** Like `roll` and `rollWithoutName`, plus the `{other}` die, which was not picked. */
  readonly pick: Template;
  readonly pickWithoutName: Template;
}

export interface HeatLabels {
  readonly heading: string;
  readonly caption: string;
  /** By square. */
  readonly squares: readonly string[];
}

/** A chart's axis, from 0 to `most`. */
export interface Axis {
  readonly most: number;
  readonly ticks: readonly { readonly value: number; readonly label: string }[];
}

export interface ChartLabels {
  readonly heading: string;
  /** The unit of the horizontal axis. */
  readonly unit: string;
  readonly across: Axis;
  readonly up: Axis;
}

export interface LengthsLabels extends ChartLabels {
  readonly median: string;
  readonly percentile95: string;
}

export interface StoryLabels extends ChartLabels {
  readonly turningPoint: string;
}

export interface Scene {
  readonly board: Board;
  readonly labels: BoardLabels;
  readonly tokens: readonly Token[];
  /** The last move. */
  readonly trace?: Trace;
  /** How many players stand on a square, where there are too many for tokens. */
  readonly crowds?: readonly (readonly [square: number, players: number])[];
}

export interface TaskLabels {
  readonly tasks: readonly {
    readonly square: number;
    readonly title: string;
    readonly count?: string;
    /** The emoji of the item that it gives. */
    readonly icon?: string;
    /** The name of a picture that the server has stored. */
    readonly file?: string;
  }[];
  /** For a task whose title the fonts cannot draw. */
  readonly fallbackTitle: string;
}

export interface TaskScene extends Scene, TaskLabels {
  /** It has no players, and is shown once. */
  readonly isPreview?: boolean;
}

export type Subject =
  | ({ readonly kind: 'board' } & Scene)
  | ({ readonly kind: 'tasks' } & TaskScene)
  | ({ readonly kind: 'replay'; readonly moves: readonly Trace[] } & Scene)
  | {
      readonly kind: 'heat';
      readonly board: Board;
      readonly landings: Analysis['landings'];
      readonly labels: HeatLabels;
    }
  | { readonly kind: 'lengths'; readonly analysis: Analysis; readonly labels: LengthsLabels }
  | { readonly kind: 'story'; readonly story: Story; readonly tokens: readonly Token[]; readonly labels: StoryLabels };

export type Picture = Subject & { readonly theme: Theme; readonly alt: string };

const listOnce = (files: readonly (string | null | undefined)[]) => [...new Set(files.flatMap((file) => file ?? []))];

/** The names of the stored pictures that lie on a board. */
export const listBoardFiles = (scene: Scene | TaskScene): string[] =>
  listOnce([
    scene.board.art?.file,
    ...('tasks' in scene ? scene.tasks.map(({ file }) => file) : Object.values(scene.board.pictures ?? {})),
  ]);

/** What a picture is drawn from: avatars' paths on Discord's CDN, and the names of stored pictures. */
export function listPictureFiles(picture: Subject): { paths: string[]; logos: string[]; ofBoard: string[] } {
  const avatars = listOnce('tokens' in picture ? picture.tokens.map(({ avatar }) => avatar) : []);
  return {
    paths: avatars.filter((file) => file.startsWith('/')),
    logos: avatars.filter((file) => !file.startsWith('/')),
    ofBoard: 'tokens' in picture && 'board' in picture ? listBoardFiles(picture) : [],
  };
}
