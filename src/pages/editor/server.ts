import type { EditorStart, Refusal, SaveQuestion, SaveRequest, SaveResult } from '../../app/model.js';
import { FILE_LIMITS, type PictureKind, type Upload } from '../../boards/files/model.js';
import { describeFileProblem, describePictureFault } from '../../views/boards/findings.js';
import { say } from '../../views/language.js';

// The page's requests, and the words for what the server refuses.

/** `unwritable` comes from `snl edit`, with the system's reason. */
export type Failure =
  Refusal | { readonly refused: 'offline' } | { readonly refused: 'unwritable'; readonly message: string };

export const PICTURES = 'api/pictures';

const request = <Result>(path: string, body?: BodyInit): Promise<Result | Failure> =>
  fetch(path, body === undefined ? {} : { method: 'POST', body })
    .then((response) => response.json())
    .catch(() => ({ refused: 'offline' }));

/** Trades the link's token for a session, and takes it out of the address. A link that this browser used is still good. */
export async function start(): Promise<EditorStart | Failure> {
  const token = location.hash.slice(1);
  const redeemed = token && (await request<object>('session', token));
  if (redeemed && !('refused' in redeemed && redeemed.refused !== 'editor-closed'))
    history.replaceState(null, '', location.pathname);
  return request('api/start');
}

const upload = async <Result>(path: string, file: File, limit: number): Promise<Result | Failure> =>
  file.size > limit
    ? { refused: 'file-too-big', limit }
    : request(`api/${path}?name=${encodeURIComponent(file.name)}`, file);

export const openFile = (file: File) => upload<Upload>('files', file, FILE_LIMITS.bytes);

export const addPicture = (file: File, kind: PictureKind) =>
  upload<{ name: string }>(kind, file, FILE_LIMITS.pictureBytes);

export const save = (saved: SaveRequest) => request<SaveResult | SaveQuestion>('api/save', JSON.stringify(saved));

export function describeFailure(failure: Failure): string {
  switch (failure.refused) {
    case 'offline':
      return say('editor-offline');
    case 'unwritable':
      return failure.message;
    case 'editor-closed':
    case 'editor-needs-bot':
    case 'rights-unknown':
      return say(`board-${failure.refused}`);
    case 'not-moderator':
    case 'busy':
      return say(failure.refused);
    case 'slow-down':
      return say('editor-slow-down');
    case 'too-many-boards':
      return say('editor-too-many-boards');
    case 'name-taken':
    case 'board-changed':
      return say('editor-changed-meanwhile');
    case 'file-too-big':
      return say('editor-file-too-big', { megabytes: Math.floor(failure.limit / 2 ** 20) });
    case 'unopenable-file':
      return describeFileProblem(failure.problem);
    case 'unusable-picture':
      return describePictureFault(failure.fault);
    default:
      return say('editor-failed', { reference: 'reference' in failure ? failure.reference : failure.refused });
  }
}
