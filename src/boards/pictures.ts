import type { Board } from '../engine/board.js';
import { listAllTasks, mapTasks, type SingleTask } from '../engine/tasks.js';
import type { Design } from './design.js';
import { type FileRemark, type ImportedPicture, PICTURE_FAULTS } from './files/model.js';

// Art and tasks' pictures: from the name in a cell to a file in a zip, and from that to the name it is stored under.

export const PICTURE_EXTENSION = /\.(png|jpe?g|gif|webp)$/i;

const normalizePath = (path: string) =>
  path
    .normalize('NFC')
    .toLowerCase()
    .split(/[/\\]/)
    .filter((part) => !/^\.{0,2}$/.test(part))
    .join('/');

const endsWithPath = (path: string, ending: string) => `/${path}`.endsWith(`/${ending}`);

/**
 * Returns a function that finds the files a name may mean. The whole path is tried first, then folders that only one
 * of the two has in front, and then another extension. More than one result means that the name is ambiguous.
 */
export function indexPictures(files: readonly string[]): (name: string) => string[] {
  const toStem = (path: string) => path.replace(PICTURE_EXTENSION, '');
  const toKey = (path: string) => toStem(path).replace(/.*\//s, '');
  const byKey = new Map<string, { file: string; path: string }[]>();
  for (const file of new Set(files)) {
    const path = normalizePath(file);
    byKey.set(toKey(path), [...(byKey.get(toKey(path)) ?? []), { file, path }]);
  }
  return (name) => {
    const wanted = normalizePath(name);
    const tests = [
      (path: string) => path === wanted,
      (path: string) => endsWithPath(path, wanted),
      (path: string) => endsWithPath(toStem(path), toStem(wanted)),
      (path: string) => endsWithPath(toStem(wanted), toStem(path)),
    ];
    const namesakes = byKey.get(toKey(wanted)) ?? [];
    const test = tests.find((one) => namesakes.some(({ path }) => one(path)));
    return namesakes.filter(({ path }) => test?.(path)).map(({ file }) => file);
  };
}

/** A stored picture is named by a hash of its content, so the name in an export finds it again and none is kept twice. */
export const findStoredNames = (text: string): string[] => text.match(/[0-9a-f]{20}(?:-art)?\.(?:png|webp|jpg)/g) ?? [];

/** Art is stored far larger than a task's picture, and so cannot serve as one. */
export const isStoredArt = (name: string): boolean => name.includes('-art.');

/** A design's art, and the pictures of its tasks. */
export const listPictures = (design: Design): string[] => [
  ...new Set([design.board.art ?? {}, ...listAllTasks(design)].flatMap(({ file }) => file ?? [])),
];

/** How many of the stored pictures that a text names did not reach its design. */
export const countLostPictures = (text: string, design: Design): number =>
  new Set(findStoredNames(text)).size - new Set(findStoredNames(JSON.stringify(design))).size;

/** Gives the art its picture's stored name, or leaves the picture out and says why. */
function applyStoredArt(board: Board, pictures: readonly ImportedPicture[]): { board: Board; remarks: FileRemark[] } {
  const { file, ...rest } = board.art ?? {};
  const versions = pictures.filter(({ path }) => path === file);
  const picture = versions.find(({ isArt }) => isArt) ?? versions[0];
  if (!picture) return { board, remarks: [] };
  return 'name' in picture
    ? { board: { ...board, art: { file: picture.name, ...rest } }, remarks: [] }
    : { board: { ...board, art: rest }, remarks: [{ cause: 'art-unusable', fault: picture.fault }] };
}

/** Gives the art and each task their picture's stored name, or leaves the picture out and says why. */
export function applyStoredNames(
  design: Design,
  pictures: readonly ImportedPicture[],
): { design: Design; remarks: FileRemark[] } {
  const byPath = new Map(pictures.filter(({ isArt }) => !isArt).map((picture) => [picture.path, picture]));
  const faults = new Map(PICTURE_FAULTS.map((fault) => [fault, new Set<number>()]));
  const pooled = new Map(design.pools?.flatMap(({ name, tasks }) => tasks.map((task) => [task as SingleTask, name])));
  const listSquares = (task: SingleTask) =>
    Object.entries(design.tasks).flatMap(([square, { draw }]) =>
      draw?.pool === pooled.get(task) ? Number(square) : [],
    );
  const named = mapTasks(design, (task, square) => {
    const { file = '', ...rest } = task;
    const picture = byPath.get(file) ?? (file ? ({ fault: 'pictures-too-large' } as const) : undefined);
    // A pool's task is told by the squares that draw it.
    if (picture && 'fault' in picture)
      for (const one of square ? [square] : listSquares(task)) faults.get(picture.fault)?.add(one);
    return picture && 'name' in picture ? { ...task, file: picture.name } : (rest as typeof task);
  });
  const remarks = [...faults].flatMap(([cause, squares]) =>
    squares.size > 0 ? [{ cause, squares: [...squares].sort((a, b) => a - b) }] : [],
  );
  const art = applyStoredArt(design.board, pictures);
  return { design: { ...named, board: art.board }, remarks: [...art.remarks, ...remarks] };
}
