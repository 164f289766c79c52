import { createHash } from 'node:crypto';
import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, format, join, parse, resolve } from 'node:path';
import { type Attachment, toAttachment } from '../app/actor.js';
import type { EditorStart, Refusal, SaveQuestion, SaveRequest, SaveResult } from '../app/model.js';
import type { Design } from '../boards/design.js';
import { FILE_LIMITS, isPictureData, type PictureKind, type Upload } from '../boards/files/model.js';
import { readUpload } from '../boards/files/sheets.js';
import { writeWorkbook, writeZip } from '../boards/files/write.js';
import { countLostPictures, findStoredNames, listPictures } from '../boards/pictures.js';
import { toSheetRows, writeDesign } from '../boards/write.js';
import { isRefusal } from '../engine/refusal.js';
import { renderRefusal } from '../views/refusals.js';
import { makeAssetRoutes } from '../web/assets.js';
import { type EditorBackend, makeEditorRoutes, reply } from '../web/editor.js';
import { getLoopbackOrigin, makePageRoutes } from '../web/http.js';
import { preparePictures } from '../workers/unpack.js';
import { openBytes } from './board-file.js';
import { chooseRulesAndDie } from './course.js';
import { listenLocally } from './ports.js';
import { readSettings } from './settings.js';
import { readBytes, UserError, waitForStopSignal, withFile } from './terminal.js';

// `snl edit`: the editor on loopback, over one file.

const DEFAULT_PORT = 4200;
/** Pictures wait here until they are saved, so that unsaved work outlasts this program. */
const PICTURES = 'data/editor-pictures';

const WRITERS: Record<string, (design: Design) => string | Promise<Uint8Array>> = {
  '.txt': (design) => writeDesign(design),
  '.csv': (design) => writeDesign(design, 'csv'),
  '.json': (design) => writeDesign(design, 'json'),
  '.xlsx': (design) => writeWorkbook(toSheetRows(design)),
  '.zip': (design) => writeZip(design, readPictures(listPictures(design))),
};

export async function edit(path: string): Promise<void> {
  if (!existsSync(dirname(path))) throw new UserError(`There is no folder ${dirname(path)}. Make it first.`);
  const zip = format({ ...parse(path), base: undefined, ext: '.zip' });
  const getSavedAt = (file: string) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (getSavedAt(zip) > getSavedAt(path))
    throw new UserError(
      `${zip} may be a newer version, since a board with pictures is saved as a zip. Run snl edit on that file, or move it away to edit ${path}.`,
    );
  const backend = new FileBackend(path);
  const start = await backend.start();
  if (isRefusal(start)) throw new UserError(renderRefusal(start).text);
  const routes = makePageRoutes(getLoopbackOrigin)
    .route('/', makeAssetRoutes())
    .route(
      '/',
      makeEditorRoutes(async () => backend),
    )
    .onError(({ message }, exchange) => {
      console.error(message);
      return reply(exchange, { refused: 'unwritable', message });
    });
  const page = await listenLocally(routes, readSettings().PORT, DEFAULT_PORT);
  const stopping = waitForStopSignal();
  console.log(`The editor is at ${page.address}\nIt saves to ${path}. Ctrl+C stops it.`);
  await stopping;
  page.close();
}

const hash = (data: string | Uint8Array) => createHash('sha256').update(data).digest('hex').slice(0, 16);

const readPictures = (names: readonly string[]) =>
  new Map(
    names.filter((name) => existsSync(join(PICTURES, name))).map((name) => [name, readFileSync(join(PICTURES, name))]),
  );

function keepPicture(name: string, data: Uint8Array): void {
  withFile('write', PICTURES, () => mkdirSync(PICTURES, { recursive: true }));
  writeFileSync(join(PICTURES, name), data);
}

/** The kept pictures that a text names. */
const listKept = (text: string) =>
  findStoredNames(text).flatMap((name) => (existsSync(join(PICTURES, name)) ? { path: name, name } : []));

class FileBackend implements EditorBackend {
  /** The file that was last saved, which may have another ending than the one that was opened. */
  #path: string;
  #written: string | undefined;

  constructor(private readonly opened: string) {
    this.#path = opened;
  }

  async start(): Promise<EditorStart | Refusal> {
    const bytes = existsSync(this.#path) ? readBytes(this.#path, FILE_LIMITS.bytes) : new Uint8Array();
    const upload = bytes.length > 0 ? await this.openFile(toAttachment(this.#path, bytes)) : { text: '' };
    if (isRefusal(upload)) return upload;
    const { dir, name } = parse(resolve(this.opened));
    return { workId: hash(join(dir, name)), version: hash(bytes), rules: 'classic', upload, name };
  }

  async openFile(file: Attachment): Promise<Upload | Refusal> {
    const bytes = await file.download(FILE_LIMITS.bytes);
    if (isRefusal(bytes)) return bytes;
    if (isPictureData(bytes)) return { refused: 'picture-for-sheet' };
    const opened = await openBytes(bytes, chooseRulesAndDie({}));
    if ('cause' in opened) return { refused: 'unopenable-file', problem: opened };
    const { stored, ...upload } = opened;
    for (const [name, data] of stored) keepPicture(name, data);
    return { ...upload, pictures: upload.pictures ?? listKept(upload.text) };
  }

  async addPicture(file: Attachment, kind: PictureKind): Promise<{ name: string } | Refusal> {
    const bytes = await file.download(FILE_LIMITS.pictureBytes);
    if (isRefusal(bytes)) return bytes;
    const [picture = 'pictures-unreadable'] = await preparePictures([
      { path: file.name, isArt: kind === 'art', original: bytes },
    ]);
    if (typeof picture === 'string') return { refused: 'unusable-picture', fault: picture };
    keepPicture(picture.name, picture.data);
    return { name: picture.name };
  }

  async readPicture(name: string): Promise<Uint8Array | undefined> {
    return readPictures([name]).get(name);
  }

  /** Only a zip can hold pictures, so a board with any is saved as one, beside the file that was opened. */
  async save({ text, rules, agreed }: SaveRequest): Promise<SaveResult | SaveQuestion | Refusal> {
    const reading = readUpload({ text, pictures: listKept(text) }, chooseRulesAndDie({ rules }));
    if (!('design' in reading)) return { refused: 'unplayable', faults: [] };
    const { design } = reading;
    const lostPictures = countLostPictures(text, design);
    if (lostPictures > 0 && agreed !== String(lostPictures))
      return { replaces: [], newer: [], lostPictures, stakes: String(lostPictures) };

    const { dir, name, ext } = parse(this.opened);
    const ending = listPictures(design).length > 0 ? '.zip' : ext.toLowerCase() in WRITERS ? ext : '.txt';
    const path = format({ dir, name, ext: ending });
    const data = await (WRITERS[ending.toLowerCase()] as (typeof WRITERS)[string])(design);
    const backup = this.#backUp(path);
    withFile('write', path, () => {
      writeFileSync(`${path}.part`, data, { flush: true });
      renameSync(`${path}.part`, path);
    });
    [this.#path, this.#written] = [path, hash(data)];
    console.log(`Saved ${path}.${backup ? ` What it held before is in ${backup}.` : ''}`);
    return { name: design.board.name, replaced: [], path, backup, version: this.#written };
  }

  /** A file that this run did not write may hold what a board does not, such as comments or further sheets. */
  #backUp(path: string): string | undefined {
    if (!existsSync(path) || hash(readFileSync(path)) === this.#written) return undefined;
    const { dir, name, ext } = parse(path);
    for (let number = 1; ; number++) {
      const backup = format({ dir, name: `${name}.old-${number}`, ext });
      if (existsSync(backup)) continue;
      withFile('write', backup, () => copyFileSync(path, backup, constants.COPYFILE_EXCL));
      return backup;
    }
  }
}
